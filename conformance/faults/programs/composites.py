"""Faults of STABLEHLO_COMPOSITE: mostly of a kernel that stands in for the decomposition, and does not match it."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from flatbuffers import flexbuffers
from msgspec.structs import replace

from opgold.spec.program import Node
from opgold.spec.tensor import Array

from ...semantics.control import Tensors
from . import Faulty


class _Composite(Faulty):
    ops = ("STABLEHLO_COMPOSITE",)


class _Unknown(_Composite, name="unknown_name_is_identity"):
    """A composite of a name that the backend does not know passes its operands through."""

    fix = "Run the decomposition."

    def composite(self, node: Node, operands: Tensors) -> Tensors:
        is_known = node.attrs["name"] in (_Attention.serves, _Norm.serves)
        return super().composite(node, operands) if is_known else operands[: len(node.outputs)]


class _ByName(_Composite, name="decomposition_cached_by_name"):
    """Composites of one name share the first one's decomposition."""

    fix = "Follow each node's own subgraph index."

    @cached_property
    def first(self) -> dict[str, Node]:
        return {}

    def composite(self, node: Node, operands: Tensors) -> Tensors:
        return super().composite(self.first.setdefault(node.attrs["name"], node), operands)


class _Native(_Composite):
    types = ("float32",)
    serves: str

    def kernel(self, *operands: Array, **attributes: Any) -> Array:
        raise NotImplementedError

    def composite(self, node: Node, operands: Tensors) -> Tensors:
        if node.attrs["name"] != self.serves:
            return super().composite(node, operands)
        attributes = flexbuffers.Loads(bytes(node.attrs["composite_attributes"]))
        with np.errstate(all="ignore"):
            result = self.kernel(*(tensor.view().astype(np.float64) for tensor in operands), **attributes)
        return [replace(operands[0].holding(result), constant=False)]


class _Attention(_Native):
    """Its operands are laid out as [batch, position, head, channel]."""

    serves = "odml.scaled_dot_product_attention"

    def kernel(self, *operands: Array, **attributes: Any) -> Array:
        query, key, value, *mask = operands
        key, value = (self.shared(each, query.shape[2] // key.shape[2]) for each in (key, value))
        scores = np.einsum("btnh,bsnh->bnts", query, key) * self.scale(attributes.get("scale"), query.shape[3])
        scores = self.masked(self.capped(scores, attributes.get("logit_cap")), mask[0] if mask else np.zeros(()))
        return np.asarray(np.einsum("bnts,bsnh->btnh", self.weights(scores), value))

    def shared(self, heads: Array, readers: int) -> Array:
        return np.repeat(heads, readers, axis=2)

    def scale(self, given: float | None, depth: int) -> float:
        return given or 1 / math.sqrt(depth)

    def capped(self, scores: Array, cap: float | None) -> Array:
        return np.tanh(scores / cap) * cap if cap else scores

    def masked(self, scores: Array, mask: Array) -> Array:
        return np.asarray(scores + mask)

    def weights(self, scores: Array) -> Array:
        powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


class _Tiled(_Attention, name="attention_heads_tiled"):
    """Query head n reads key head n modulo their number, where neighbouring heads should share one."""

    fix = "Divide the query head by the size of a group."

    def shared(self, heads: Array, readers: int) -> Array:
        return np.tile(heads, (1, 1, readers, 1))


class _DefaultScale(_Attention, name="attention_ignores_scale"):
    """The scores are always divided by the root of the depth."""

    fix = "Read the attribute `scale`."

    def scale(self, given: float | None, depth: int) -> float:
        return 1 / math.sqrt(depth)


class _NoScale(_Attention, name="attention_scale_defaults_to_1"):
    """Without the attribute `scale`, the scores are not scaled."""

    fix = "Divide by the root of the depth."

    def scale(self, given: float | None, depth: int) -> float:
        return given or 1


class _Uncapped(_Attention, name="attention_ignores_logit_cap"):
    """The scores are not capped."""

    fix = "Read the attribute `logit_cap`."

    def capped(self, scores: Array, cap: float | None) -> Array:
        return scores


class _Causal(_Attention, name="attention_mask_taken_for_causal"):
    """Any mask is taken to hide just the later positions."""

    fix = "Add the mask to the scores."

    def masked(self, scores: Array, mask: Array) -> Array:
        queries, keys = scores.shape[-2:]
        return np.where(np.tri(queries, keys, keys - queries, dtype=bool) | (not mask.ndim), scores, -np.inf)


class _Blocked(_Attention, name="attention_blocks_not_rescaled"):
    """Each block of 32 keys subtracts its own greatest score, and earlier blocks are not scaled to match."""

    fix = "Scale the running sums whenever the greatest score changes."

    def weights(self, scores: Array) -> Array:
        blocks = np.split(scores, range(32, scores.shape[-1], 32), axis=-1)
        return super().weights(np.concatenate([each - each.max(axis=-1, keepdims=True) for each in blocks], axis=-1))


class _Norm(_Native):
    serves = "odml.rms_norm"

    def kernel(self, *operands: Array, **attributes: Any) -> Array:
        x, gain = operands
        return np.asarray(x / self.root(x, attributes["epsilon"]) * gain)

    def root(self, x: Array, epsilon: float) -> Array:
        return np.asarray(np.sqrt((x * x).mean(axis=-1, keepdims=True) + epsilon))


class _FixedEpsilon(_Norm, name="norm_ignores_epsilon"):
    """Epsilon is always 1e-6."""

    fix = "Read the attribute `epsilon`."

    def root(self, x: Array, epsilon: float) -> Array:
        return super().root(x, 1e-6)


class _Outside(_Norm, name="norm_epsilon_outside_the_root"):
    """Epsilon is added to the root, not to the mean square."""

    fix = "Add it before taking the root."

    def root(self, x: Array, epsilon: float) -> Array:
        return super().root(x, 0) + epsilon


class _Centred(_Norm, name="norm_subtracts_the_mean"):
    """The size of a row is its standard deviation, as in layer normalization."""

    fix = "Take the mean of the squares themselves."

    def root(self, x: Array, epsilon: float) -> Array:
        return super().root(x - x.mean(axis=-1, keepdims=True), epsilon)


class _Padded(_Norm, name="norm_divides_by_the_padded_depth"):
    """The sum of squares is divided by the depth rounded up to a multiple of four."""

    fix = "Divide by the real depth."

    def root(self, x: Array, epsilon: float) -> Array:
        return super().root(np.pad(x, [(0, 0)] * (x.ndim - 1) + [(0, -x.shape[-1] % 4)]), epsilon)
