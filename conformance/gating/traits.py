"""What a baseline's patterns can ask about a case. docs/ci.md lists the keys.

Baselines hold these keys and values, so a released one never changes its meaning.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TypeAlias

from opgold.goldens.format import Golden
from opgold.goldens.outline import outlined
from opgold.goldens.reader import Entry
from opgold.spec.tensor import Tensor

Value: TypeAlias = int | str
Values: TypeAlias = tuple[Value, ...]

NONE: Values = ("none",)
_UNSPELLABLE = re.compile(r"[^a-z0-9_.+-]")
_INTEGER = re.compile(r"-?\d{1,20}")


class Traits:
    """An invalid case has those of its control, with which it stands or falls, but for `tier` and `breaks`."""

    def __init__(self, entry: Entry, control: Entry | None = None) -> None:
        self.entry, self._valid = entry, control or entry
        breaks = (value_of(entry.invalid.rule),) if entry.invalid else NONE
        self._of_header: dict[str, Values] = {"dtype": (self._valid.dtype,), "breaks": breaks, "tier": (entry.tier,)}

    def of(self, key: str) -> Values:
        """The golden is read only for a key that its header lacks."""
        return self._of_header.get(key) or self.all.get(key, NONE)

    def has(self, key: str) -> bool:
        return key in self._of_header or key in self.all

    @cached_property
    def all(self) -> dict[str, Values]:
        golden = outlined(self._valid.load())
        found: dict[str, Values] = {}
        for key, value in (*_of_whole(golden), *(_of_nodes(golden) if golden.wiring else _of_one_op(golden))):
            if value not in found.setdefault(key, ()):
                found[key] += (value,)
        # The header's keys come first, and win over an option of the same name.
        return self._of_header | found | self._of_header


def value_of(given: object) -> Value:
    """As a pattern can spell it."""
    given = float(f"{given:.6g}") if isinstance(given, float) else given
    word = _UNSPELLABLE.sub("_", str(given).lower())
    return int(word) if _INTEGER.fullmatch(word) else word or "none"


def _of_whole(golden: Golden) -> Iterator[tuple[str, Value]]:
    given = [tensor for tensor in golden.inputs if tensor]
    inner = [tensor for graph in golden.wiring.graphs for tensor in graph.tensors] if golden.wiring else []
    # A program's first tensors only stand for the inputs.
    tensors = [*given, *golden.outputs, *inner[len(given) :]]
    fed = [tensor.shape for tensor in given if not tensor.constant]
    yield "rank", max(len(tensor.shape) for tensor in tensors)
    yield "quantized", value_of(any(tensor.quant for tensor in tensors))
    yield "empty", value_of(any(0 in tensor.shape for tensor in tensors))
    yield "resizes", value_of(any([tensor.shape for tensor in call.feeds] != fed for call in golden.later_calls))
    yield "calls", 1 + len(golden.later_calls)
    yield "fed", len(fed)
    yield "outputs", len(golden.outputs)
    yield from (("type", tensor.kind) for tensor in tensors)
    yield from (("encoding", tensor.encoding) for tensor in tensors)


def _of_nodes(golden: Golden) -> Iterator[tuple[str, Value]]:
    """Each op, with the types of its first operands."""
    assert golden.wiring
    for graph in golden.wiring.graphs:
        for node in graph.nodes:
            yield "op", (op := str(value_of(node.op)))
            yield from ((op, graph.tensors[at].kind) for at in node.inputs[:1] if at >= 0)


def _of_one_op(golden: Golden) -> Iterator[tuple[str, Value]]:
    given = [tensor for tensor in golden.inputs if tensor]
    grids = {
        tensor.quant and (tensor.quant.scales, tensor.quant.zero_points) for tensor in (*given[:1], *golden.outputs)
    }
    yield "rescales", value_of(len(grids) > 1)
    yield "same_shapes", value_of(len({tensor.shape for tensor in given}) < 2)
    for at, tensor in enumerate((*given, *golden.outputs)):
        yield from _of_operand(tensor, is_input=at < len(given))
    for name, option in golden.attrs.items():
        yield from ((name.lower(), value_of(item)) for item in (option if isinstance(option, list) else [option]))


def _of_operand(tensor: Tensor, is_input: bool) -> Iterator[tuple[str, Value]]:
    stem, _, number = tensor.name.lower().rpartition("_")
    name = stem if number.isdecimal() else tensor.name.lower()
    yield name, tensor.kind
    if is_input:
        yield f"{name}.constant", value_of(tensor.constant)
    yield f"{name}.rank", len(tensor.shape)
    yield f"{name}.encoding", tensor.encoding
    if tensor.quant:
        yield f"{name}.symmetric", value_of(not any(tensor.quant.zero_points))
