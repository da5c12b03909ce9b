"""Faults between layers: runs of a program in which every kernel is right, and something around them is not."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.nodes import program_of
from opgold.spec.program import OMITTED, Node
from opgold.spec.tensor import Tensor

from ..semantics.evaluator import Evaluator, Frame
from ..semantics.reference_bridge import run_reference
from .fault import Fault

_FUSED = "fused_activation_function"
_CLAMPS = {"RELU", "RELU6", "RELU_N1_TO_1"}
_BINARY = {"ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE"}
_IN_PLACE = _CLAMPS | _BINARY | {"LOGISTIC", "TANH", "HARD_SWISH", "LEAKY_RELU", "ABS", "NEG"}
_LAYERS = {"CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED"}
_ALIASES = {"RESHAPE", "SQUEEZE", "EXPAND_DIMS"}
_PARTS = {"SPLIT", "SPLIT_V", "SLICE", "STRIDED_SLICE"}


class Habitat(NamedTuple):
    """The types in which a fault can occur, and whether it can in what a converter writes."""

    types: tuple[str, ...] = ("float32", "int8")
    ordinary: bool = True


GRAPH_FAULTS: list[Fault] = []
HABITATS: dict[str, Habitat] = {}


class Run(Evaluator):
    """A run of a valid program's first call, which keeps what each node made."""

    def __init__(self, case: Case) -> None:
        super().__init__(program_of(case))
        self.graph, self.made = self.program.graphs[0], dict[int, Tensor]()

    def solve(self, case: Case) -> list[Tensor]:
        return run_reference(case, wrap=True)

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        node = self.graph.nodes[step]
        results = self.outputs_of(node, frame)
        self.made.update(zip(node.outputs, results))
        return results

    def outputs_of(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.solve(frame.case(node))


class _Faulty(Run):
    """Goes wrong at each node that it `strikes`. A subclass is a fault: its docstring is the mistake."""

    fix: ClassVar[str]
    habitat: ClassVar[Habitat] = Habitat()

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.makers = {at: node for node in self.graph.nodes for at in node.outputs}
        self.readers = Counter(at for node in self.graph.nodes for at in {*node.inputs})

    def __init_subclass__(cls, name: str) -> None:
        def reaches(case: Case) -> bool:
            run = cls(case)
            return any(map(run.strikes, run.graph.nodes))

        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
            return cls(case).run(0, case.calls[0].feeds) if reaches(case) else None

        GRAPH_FAULTS.append(Fault(name, str(cls.__doc__), cls.fix, behaviour, generic=False, reaches=reaches))
        HABITATS[name] = cls.habitat

    def strikes(self, node: Node) -> bool:
        raise NotImplementedError

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        raise NotImplementedError

    def outputs_of(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.wrongly(node, frame) if self.strikes(node) else self.rightly(node, frame)

    def rightly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return super().outputs_of(node, frame)

    def given(self, node: Node, frame: Frame, position: int, tensor: Tensor) -> Sequence[Tensor]:
        """The node's outputs with another tensor as that operand."""
        case = frame.case(node)
        return self.solve(replace(case, inputs=(*case.inputs[:position], tensor, *case.inputs[position + 1 :])))

    def maker(self, node: Node, position: int = 0) -> Node:
        """Of an operand. What no node made comes from a node without an op."""
        return self.makers.get(node.inputs[position], Node("", {}, (), ()))

    def is_read_after(self, node: Node, at: int) -> bool:
        return any(at in later.inputs for later in self.graph.nodes[self.graph.nodes.index(node) + 1 :])

    def fits_in_place(self, node: Node) -> bool:
        operand, result = (self.graph.tensors[at] for at in (node.inputs[0], node.outputs[0]))
        return node.op in _IN_PLACE and not operand.constant and operand.shape == result.shape

    def overwriting(self, node: Node, frame: Frame, at: int) -> Sequence[Tensor]:
        results = self.rightly(node, frame)
        frame[at] = frame[at].holding(results[0].view().reshape(frame[at].shape))
        return results


def _zeros(tensor: Tensor) -> Tensor:
    return tensor.holding(np.zeros(tensor.shape))


def _unclamped(node: Node) -> Node:
    return replace(node, attrs=node.attrs | {_FUSED: "NONE"})


def _is_clamped(node: Node) -> bool:
    return bool(node.attrs.get(_FUSED, "NONE") != "NONE")


class _ResidualUnclamped(_Faulty, name="activation_lost_in_fusion"):
    """An ADD or MUL that is fused into the layer before it loses its own activation."""

    fix = "Give the fused kernel the clamp of the last op."

    def strikes(self, node: Node) -> bool:
        return node.op in ("ADD", "MUL") and _is_clamped(node) and self.maker(node).op in _LAYERS

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(_unclamped(node), frame)


class _ClampReplaced(_Faulty, name="fused_activation_replaced"):
    """A separate activation that is folded into its producer replaces the producer's own."""

    fix = "Intersect the two ranges."
    # A calibrated int8 tensor has no codes outside its activation's range.
    habitat = Habitat(("float32",))

    def strikes(self, node: Node) -> bool:
        return _is_clamped(node) and any(n.op in _CLAMPS and n.inputs == node.outputs for n in self.graph.nodes)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(_unclamped(node), frame)


class _OutputClamped(_Faulty, name="activation_folded_into_an_output"):
    """An activation is folded into its producer though the tensor between them is an output."""

    fix = "Fuse only across a tensor that has one reader and is no output."

    def strikes(self, node: Node) -> bool:
        fusable = node.op in _CLAMPS and _FUSED in self.maker(node).attrs
        return fusable and node.inputs[0] in self.graph.outputs

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        case = frame.case(node)
        operand = frame[node.inputs[0]]
        frame[node.inputs[0]] = self.solve(replace(case, outputs=(operand.described(),)))[0]
        return self.solve(case)


class _ReaderClamped(_OutputClamped, name="activation_folded_past_another_reader"):
    """An activation is folded into its producer though another node reads the tensor between them."""

    def strikes(self, node: Node) -> bool:
        return node.op in _CLAMPS and _FUSED in self.maker(node).attrs and self.is_read_after(node, node.inputs[0])


class _LiveOperandOverwritten(_Faulty, name="in_place_on_a_live_tensor"):
    """An elementwise op writes over its first operand, which a later node reads."""

    fix = "Work in place only at a tensor's last use."

    def strikes(self, node: Node) -> bool:
        return self.fits_in_place(node) and self.is_read_after(node, node.inputs[0])

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.overwriting(node, frame, node.inputs[0])


class _OutputOverwritten(_LiveOperandOverwritten, name="in_place_on_an_output"):
    """An elementwise op writes over its first operand, which is an output of the model."""

    fix = "Keep outputs alive to the end of the call."

    def strikes(self, node: Node) -> bool:
        return self.fits_in_place(node) and node.inputs[0] in self.graph.outputs


class _SourceOverwritten(_Faulty, name="in_place_on_a_view"):
    """An elementwise op writes over a reshaped tensor, whose source a later node reads."""

    fix = "Count the readers of every tensor that shares the memory."

    def strikes(self, node: Node) -> bool:
        view = self.maker(node)
        return self.fits_in_place(node) and view.op in _ALIASES and self.is_read_after(node, view.inputs[0])

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.overwriting(node, frame, self.maker(node).inputs[0])


class _ViewOverwritten(_Faulty, name="in_place_under_a_view"):
    """An elementwise op writes over a tensor, of which a reshaped view is still to be read."""

    fix = _SourceOverwritten.fix

    def _live_views(self, node: Node) -> list[int]:
        earlier = self.graph.nodes[: self.graph.nodes.index(node)]
        views = (view.outputs[0] for view in earlier if view.op in _ALIASES and view.inputs[0] == node.inputs[0])
        return [at for at in views if self.is_read_after(node, at)]

    def strikes(self, node: Node) -> bool:
        return self.fits_in_place(node) and bool(self._live_views(node))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.overwriting(node, frame, self._live_views(node)[0])


class _OffsetIgnored(_Faulty, name="view_offset_ignored"):
    """A binary op reads its first operand, a part of a split or sliced tensor, from that tensor's start."""

    fix = "Carry the view's offset into the reader, for each operand."
    position = 0

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._sources: dict[int, Tensor] = {}

    def outputs_of(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        if node.op in _PARTS:
            source = node.inputs[[*load_spec(node.op).inputs].index("input")]
            self._sources |= dict.fromkeys(node.outputs, frame[source])
        return super().outputs_of(node, frame)

    def strikes(self, node: Node) -> bool:
        return node.op in _BINARY and self.maker(node, self.position).op in _PARTS

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        part, source = frame[at := node.inputs[self.position]], self._sources[at]
        corner = source.view()[tuple(map(slice, part.shape))].reshape(part.shape)
        return self.given(node, frame, self.position, part.holding(corner))


class _SecondOffsetIgnored(_OffsetIgnored, name="second_view_offset_ignored"):
    """A binary op reads its second operand, a part of a split or sliced tensor, from that tensor's start."""

    position = 1


class _BroadcastElided(_Faulty, name="broadcast_elided"):
    """BROADCAST_TO before a binary op is dropped, though the other operand does not reach its shape."""

    fix = "Drop it only where the op's own broadcast gives the same shape."

    def strikes(self, node: Node) -> bool:
        return node.op == "BROADCAST_TO" and any(
            n.op in _BINARY and node.outputs[0] in n.inputs for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [frame[node.inputs[0]]]


class _SecondUseUnbound(_Faulty, name="second_use_unbound"):
    """Where both operands of an op are one tensor, the second is never bound, and reads as zeros."""

    fix = "Bind operands by position, not by tensor."

    def strikes(self, node: Node) -> bool:
        return len(node.inputs) == 2 and node.inputs[0] == node.inputs[1]

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 1, _zeros(frame[node.inputs[1]]))


class _OutputUnwritten(_Faulty, name="consumed_output_unwritten"):
    """An output that a node also reads stays in the backend's own memory, and is never copied out."""

    fix = "Write every output, whether or not it has readers."

    def strikes(self, node: Node) -> bool:
        return any(at in self.graph.outputs and self.readers[at] for at in node.outputs)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(node, frame)

    def results(self, frame: Frame) -> list[Tensor]:
        return [_zeros(frame[at]) if self.readers[at] else frame[at] for at in self.graph.outputs]


class _StaleBias(_Faulty, name="packed_weights_keep_the_first_bias"):
    """Weights are packed once, with the bias of the first layer that reads them."""

    fix = "Key the cache by the bias and the scales too."

    def _first(self, node: Node) -> Node:
        return next(n for n in self.graph.nodes if n.op == node.op and n.inputs[1] == node.inputs[1])

    def strikes(self, node: Node) -> bool:
        return node.op in _LAYERS and self._first(node).inputs[2:] not in (node.inputs[2:], (), (OMITTED,))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 2, frame[self._first(node).inputs[2]])


class _ConstantReleased(_Faulty, name="constant_released_after_first_use"):
    """A constant that is data to two binary ops is released once the first has taken it."""

    fix = "Count a constant's readers before freeing or rewriting it."

    def _taken(self, node: Node) -> list[int]:
        earlier = self.graph.nodes[: self.graph.nodes.index(node)]
        constants = (position for position, at in enumerate(node.inputs) if self.graph.tensors[at].constant)
        return [position for position in constants if any(node.inputs[position] in n.inputs for n in earlier)]

    def strikes(self, node: Node) -> bool:
        return node.op in _BINARY and bool(self._taken(node))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        position = self._taken(node)[0]
        return self.given(node, frame, position, _zeros(frame[node.inputs[position]]))


class _FoldedOnOldGrid(_Faulty, name="constant_folded_on_its_old_grid"):
    """A node of constants is folded, and its codes are then read with the operand's quantization."""

    fix = "Give the folded constant the quantization of the node's output."
    habitat = Habitat(("int8",), ordinary=False)

    def strikes(self, node: Node) -> bool:
        operands = [self.graph.tensors[at] for at in node.inputs if at != OMITTED]
        result = self.graph.tensors[node.outputs[0]]
        return (
            all(t.constant for t in operands) and operands[0].type == result.type and operands[0].quant != result.quant
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [replace(tensor, quant=frame[node.inputs[0]].quant) for tensor in self.rightly(node, frame)]


class _RequantizeElided(_Faulty, name="requantization_elided"):
    """QUANTIZE from int8 to int8 before a CONCATENATION is taken for a copy."""

    fix = "Let a producer write into the concatenation only where their quantization is the same."
    habitat = Habitat(("int8",))

    def strikes(self, node: Node) -> bool:
        joined = any(n.op == "CONCATENATION" and node.outputs[0] in n.inputs for n in self.graph.nodes)
        return node.op == "QUANTIZE" and joined and self.graph.tensors[node.inputs[0]].type == "INT8"

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return [replace(frame[node.inputs[0]], quant=self.graph.tensors[node.outputs[0]].quant)]


class _AnyPadFused(_Faulty, name="any_pad_fused_as_zeros"):
    """PADV2 or MIRROR_PAD becomes a convolution's own padding, which is zeros."""

    fix = "Fuse only a pad whose value is the real number 0."

    def strikes(self, node: Node) -> bool:
        return node.op in ("PADV2", "MIRROR_PAD") and any(
            n.op in _LAYERS and n.inputs[0] == node.outputs[0] for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(Node("PAD", {}, node.inputs[:2], node.outputs), frame)


class _TransposeAsReshape(_Faulty, name="transpose_into_matmul_dropped"):
    """A TRANSPOSE that is folded into BATCH_MATMUL changes the operand's shape, but not the order of its elements."""

    fix = "Fold only a swap of the last two axes, by turning that operand's adjoint flag over."

    def strikes(self, node: Node) -> bool:
        return node.op == "TRANSPOSE" and any(
            n.op == "BATCH_MATMUL" and node.outputs[0] in n.inputs for n in self.graph.nodes
        )

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        (result,) = self.rightly(node, frame)
        return [result.holding(frame[node.inputs[0]].view().reshape(result.shape))]


class _Damaged(Run):
    def outputs_of(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        results = super().outputs_of(node, frame)
        return [*map(_half_at_its_peak, results)] if node is self.graph.nodes[0] else results


def _half_at_its_peak(tensor: Tensor) -> Tensor:
    values = tensor.view().flatten()
    values[::2] = values.max() if values.max() > values.min() else 100 if tensor.quant else values[0] + 1
    return tensor.holding(values.reshape(tensor.shape))


def first_node_damaged(case: Case) -> list[Tensor]:
    """The outputs of the first call, if every second element that the first node gives were its greatest."""
    return _Damaged(case).run(0, case.calls[0].feeds)
