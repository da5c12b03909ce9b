"""Nodes that are merged into one, or dropped, where that does not hold."""

from collections.abc import Sequence

from msgspec.structs import replace

from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .faulty import BINARY, CLAMPS, LAYERS, Faulty, Habitat

_FUSED = "fused_activation_function"


def _unclamped(node: Node) -> Node:
    return replace(node, attrs=node.attrs | {_FUSED: "NONE"})


def _is_clamped(node: Node) -> bool:
    return bool(node.attrs.get(_FUSED, "NONE") != "NONE")


class _ResidualUnclamped(Faulty, name="activation_lost_in_fusion"):
    """An ADD or MUL that is fused into the layer before it loses its own activation."""

    fix = "Give the fused kernel the clamp of the last op."

    def strikes(self, node: Node) -> bool:
        return node.op in ("ADD", "MUL") and _is_clamped(node) and self.maker(node).op in LAYERS

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(_unclamped(node), frame)


class _ClampReplaced(Faulty, name="fused_activation_replaced"):
    """A separate activation that is folded into its producer replaces the producer's own."""

    fix = "Intersect the two ranges."
    # A calibrated int8 tensor has no codes outside its activation's range.
    habitat = Habitat(("float32",))

    def strikes(self, node: Node) -> bool:
        return _is_clamped(node) and any(n.op in CLAMPS and n.inputs == node.outputs for n in self.graph.nodes)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(_unclamped(node), frame)


class _OutputClamped(Faulty, name="activation_folded_into_an_output"):
    """An activation is folded into its producer though the tensor between them is an output."""

    fix = "Fuse only across a tensor that has one reader and is no output."

    def strikes(self, node: Node) -> bool:
        fusable = node.op in CLAMPS and _FUSED in self.maker(node).attrs
        return fusable and node.inputs[0] in self.graph.outputs

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        case = frame.case(node)
        operand = frame[node.inputs[0]]
        frame[node.inputs[0]] = self.solve(replace(case, outputs=(operand.described(),)))[0]
        return self.solve(case)


class _ReaderClamped(_OutputClamped, name="activation_folded_past_another_reader"):
    """An activation is folded into its producer though another node reads the tensor between them."""

    def strikes(self, node: Node) -> bool:
        return node.op in CLAMPS and _FUSED in self.maker(node).attrs and self.is_read_after(node, node.inputs[0])


class _BroadcastElided(Faulty, name="broadcast_elided"):
    """BROADCAST_TO before a binary op is dropped, though the other operand does not reach its shape."""

    fix = "Drop it only where the op's own broadcast gives the same shape."

    def strikes(self, node: Node) -> bool:
        return node.op == "BROADCAST_TO" and any(
            n.op in BINARY and node.outputs[0] in n.inputs for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [frame[node.inputs[0]]]


class _RequantizeElided(Faulty, name="requantization_elided"):
    """QUANTIZE from int8 to int8 before a CONCATENATION is taken for a copy."""

    fix = "Let a producer write into the concatenation only where their quantization is the same."
    habitat = Habitat(("int8",))

    def strikes(self, node: Node) -> bool:
        joined = any(n.op == "CONCATENATION" and node.outputs[0] in n.inputs for n in self.graph.nodes)
        return node.op == "QUANTIZE" and joined and self.graph.tensors[node.inputs[0]].type == "INT8"

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [replace(frame[node.inputs[0]], quant=self.graph.tensors[node.outputs[0]].quant)]


class _AnyPadFused(Faulty, name="any_pad_fused_as_zeros"):
    """PADV2 or MIRROR_PAD becomes a convolution's own padding, which is zeros."""

    fix = "Fuse only a pad whose value is the real number 0."

    def strikes(self, node: Node) -> bool:
        return node.op in ("PADV2", "MIRROR_PAD") and any(
            n.op in LAYERS and n.inputs[0] == node.outputs[0] for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(Node("PAD", {}, node.inputs[:2], node.outputs), frame)


class _TransposeAsReshape(Faulty, name="transpose_into_matmul_dropped"):
    """A TRANSPOSE that is folded into BATCH_MATMUL changes the operand's shape, but not the order of its elements."""

    fix = "Fold only a swap of the last two axes, by turning that operand's adjoint flag over."

    def strikes(self, node: Node) -> bool:
        return node.op == "TRANSPOSE" and any(
            n.op == "BATCH_MATMUL" and node.outputs[0] in n.inputs for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        (result,) = self.rightly(node, frame)
        return [result.holding(frame[node.inputs[0]].view().reshape(result.shape))]


class _ChannelsFirst(Faulty, name="axes_kept_in_another_layout"):
    """A window's result stays with its channels first, and the op that reads it keeps its own axes."""

    fix = "Renumber the reader's axes, implied ones too, or transpose back before it."

    def strikes(self, node: Node) -> bool:
        has_axes = node.op in ("TILE", "SOFTMAX", "LOG_SOFTMAX", "L2_NORMALIZATION")
        return has_axes and self.maker(node).op.endswith("_2D")

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        image = frame[node.inputs[0]]
        (result,) = self.given(node, frame, 0, image.holding(image.view().transpose(0, 3, 1, 2)))
        return [result.holding(result.view().transpose(0, 2, 3, 1))]
