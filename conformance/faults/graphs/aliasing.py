"""Tensors that share memory: kernels that work in place, and views."""

from collections.abc import Sequence

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .faulty import BINARY, IN_PLACE, Faulty, zeros

_ALIASES = {"RESHAPE", "SQUEEZE", "EXPAND_DIMS"}
_PARTS = {"SPLIT", "SPLIT_V", "SLICE", "STRIDED_SLICE"}


class _InPlace(Faulty):
    def fits_in_place(self, node: Node) -> bool:
        operand, result = (self.graph.tensors[at] for at in (node.inputs[0], node.outputs[0]))
        return node.op in IN_PLACE and not operand.constant and operand.shape == result.shape

    def overwriting(self, node: Node, frame: Frame, at: int) -> Sequence[Tensor]:
        results = self.rightly(node, frame)
        frame[at] = frame[at].holding(results[0].view().reshape(frame[at].shape))
        return results


class _LiveOperandOverwritten(_InPlace, name="in_place_on_a_live_tensor"):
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


class _InputOverwritten(_LiveOperandOverwritten, name="in_place_on_an_input"):
    """An elementwise op writes over an input of the model, whose readers are not counted."""

    fix = "Treat the model's inputs as live tensors too."

    def strikes(self, node: Node) -> bool:
        return super().strikes(node) and node.inputs[0] in self.graph.inputs


class _SourceOverwritten(_InPlace, name="in_place_on_a_view"):
    """An elementwise op writes over a reshaped tensor, whose source a later node reads."""

    fix = "Count the readers of every tensor that shares the memory."

    def strikes(self, node: Node) -> bool:
        view = self.maker(node)
        return self.fits_in_place(node) and view.op in _ALIASES and self.is_read_after(node, view.inputs[0])

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.overwriting(node, frame, self.maker(node).inputs[0])


class _ViewOverwritten(_InPlace, name="in_place_under_a_view"):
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


class _OffsetIgnored(Faulty, name="view_offset_ignored"):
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
        return node.op in BINARY and self.maker(node, self.position).op in _PARTS

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        part, source = frame[at := node.inputs[self.position]], self._sources[at]
        corner = source.view()[tuple(map(slice, part.shape))].reshape(part.shape)
        return self.given(node, frame, self.position, part.holding(corner))


class _SecondOffsetIgnored(_OffsetIgnored, name="second_view_offset_ignored"):
    """A binary op reads its second operand, a part of a split or sliced tensor, from that tensor's start."""

    position = 1


class _PlacedOnce(Faulty, name="written_into_one_concatenation_only"):
    """A producer writes straight into a concatenation, and a second one of that tensor copies nothing."""

    fix = "Let a tensor live inside at most one other, and copy it into the rest."

    def _placed(self, node: Node) -> list[int]:
        earlier = self.graph.nodes[: self.graph.nodes.index(node)]
        taken = {at for other in earlier if other.op == node.op for at in other.inputs if at in self.makers}
        return [position for position, at in enumerate(node.inputs) if at in taken]

    def strikes(self, node: Node) -> bool:
        return node.op == "CONCATENATION" and bool(self._placed(node))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        position = self._placed(node)[0]
        return self.given(node, frame, position, zeros(frame[node.inputs[position]]))
