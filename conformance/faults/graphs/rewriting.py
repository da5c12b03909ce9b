"""Rules of algebra that are applied where one of their conditions does not hold."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from opgold.spec.operand import real_values
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .faulty import LAYERS, Faulty, Habitat

_NEUTRAL = {"ADD": 0, "SUB": 0, "MUL": 1, "DIV": 1}
_CONVERSIONS = {"QUANTIZE", "DEQUANTIZE", "CAST"}


def _as(output: Tensor, tensor: Tensor) -> Tensor:
    """The tensor's numbers in the output's type and quantization."""
    if not output.quant:
        return output.holding(real_values(tensor))
    codes = np.rint(real_values(tensor) / output.quant.scales[0]) + output.quant.zero_points[0]
    return output.holding(codes.clip(output.element.low, output.element.high))


class _NeutralDropped(Faulty, name="neutral_operand_drops_the_activation"):
    """x + 0 or x × 1 is replaced by x, and its fused activation is lost."""

    fix = "Drop the node only where it has no activation, and its output has the shape of x."
    position = 1
    # A calibrated int8 tensor has no codes outside its activation's range.
    habitat = Habitat(("float32",))

    def is_special(self, node: Node) -> bool:
        return bool(node.attrs["fused_activation_function"] != "NONE")

    def strikes(self, node: Node) -> bool:
        if node.op not in _NEUTRAL or (operand := self.graph.tensors[node.inputs[self.position]]).data is None:
            return False
        return bool(np.allclose(real_values(operand), _NEUTRAL[node.op])) and self.is_special(node)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [_as(self.graph.tensors[node.outputs[0]], frame[node.inputs[1 - self.position]])]


class _NeutralBroadcastDropped(_NeutralDropped, name="neutral_operand_drops_the_broadcast"):
    """x + 0 or x × 1 is replaced by x, though the constant gives the result a larger shape."""

    habitat = Habitat()

    def is_special(self, node: Node) -> bool:
        return self.graph.tensors[node.inputs[0]].shape != self.graph.tensors[node.outputs[0]].shape


class _NeutralFirstDropped(_NeutralDropped, name="neutral_first_operand_drops_the_node"):
    """0 − x or 1 / x is replaced by x."""

    fix = "Only ADD and MUL have a neutral first operand."
    position, habitat = 0, Habitat()

    def is_special(self, node: Node) -> bool:
        return node.op in ("SUB", "DIV")


class _SiblingsMerged(Faulty, name="siblings_merged_despite_their_options"):
    """Two nodes of one op on the same operands are computed once, with the options of the first."""

    fix = "Compare options and output quantization too."

    def _first(self, node: Node) -> Node:
        return next(other for other in self.graph.nodes if (other.op, other.inputs) == (node.op, node.inputs))

    def strikes(self, node: Node) -> bool:
        return self._first(node).attrs != node.attrs

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(replace(node, attrs=self._first(node).attrs), frame)


class _RoundTripDropped(Faulty, name="conversions_cancelled"):
    """Two conversions that end in the type they began with are taken for a copy."""

    fix = "Cancel them only where the first loses nothing, and both ends have one quantization."

    def strikes(self, node: Node) -> bool:
        if not {node.op, (first := self.maker(node)).op} <= _CONVERSIONS or first.inputs[0] not in self.graph.inputs:
            return False
        return self.graph.tensors[first.inputs[0]].type == self.graph.tensors[node.outputs[0]].type

    def run(self, number: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        self._fed = dict(zip(self.graph.inputs, inputs))
        return super().run(number, inputs)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [self.graph.tensors[node.outputs[0]].holding(self._fed[self.maker(node).inputs[0]].view())]


class _FoldedAlongChannels(Faulty, name="constant_folded_along_the_channels"):
    """A constant with as many elements as a layer has channels is folded into it, whichever axis it runs along."""

    fix = "Fold it only where every dim but the last is 1."

    def strikes(self, node: Node) -> bool:
        if node.op not in ("ADD", "MUL") or self.maker(node).op not in LAYERS:
            return False
        sums, constant = (self.graph.tensors[at] for at in node.inputs)
        return constant.constant and constant.shape[-1:] == (1,) and constant.size == sums.shape[-1]

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        constant = frame[node.inputs[1]]
        return self.given(node, frame, 1, replace(constant, shape=(constant.size,)))


class _SubtractionTurned(Faulty, name="layer_taken_from_a_constant_folded_as_a_bias"):
    """k − layer is folded into the layer as if it were layer − k."""

    fix = "Negate the weights and the bias too, or fold only a second operand."

    def strikes(self, node: Node) -> bool:
        return node.op == "SUB" and self.graph.tensors[node.inputs[0]].constant and self.maker(node, 1).op in LAYERS

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(replace(node, inputs=node.inputs[::-1]), frame)


class _SumTakenForMean(Faulty, name="any_scaled_sum_taken_for_a_mean"):
    """A SUM times any scalar is replaced by a MEAN."""

    fix = "Check that the scalar is one over the count of terms."
    habitat = Habitat(("float32",))

    def strikes(self, node: Node) -> bool:
        return node.op == "MUL" and self.maker(node).op == "SUM" and not self.graph.tensors[node.inputs[1]].shape

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        share = frame[node.inputs[0]].size / self.graph.tensors[self.maker(node).inputs[0]].size
        return self.given(node, frame, 1, frame[node.inputs[1]].holding(share))
