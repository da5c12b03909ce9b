"""Operands and outputs that are not bound to their tensors."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .faulty import Faulty, zeros


class _SecondUseUnbound(Faulty, name="second_use_unbound"):
    """Where both operands of an op are one tensor, the second is never bound, and reads as zeros."""

    fix = "Bind operands by position, not by tensor."

    def strikes(self, node: Node) -> bool:
        return len(node.inputs) == 2 and node.inputs[0] == node.inputs[1]

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 1, zeros(frame[node.inputs[1]]))


class _Unwritten(Faulty):
    """Leaves the outputs that are `lost` as zeros."""

    def lost(self, place: int, at: int) -> bool:
        raise NotImplementedError

    def strikes(self, node: Node) -> bool:
        return any(self.lost(*output) for output in enumerate(self.graph.outputs))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(node, frame)

    def results(self, frame: Frame) -> list[Tensor]:
        return [zeros(frame[at]) if self.lost(place, at) else frame[at] for place, at in enumerate(self.graph.outputs)]


class _ReadOutputUnwritten(_Unwritten, name="consumed_output_unwritten"):
    """An output that a node also reads stays in the backend's own memory, and is never copied out."""

    fix = "Write every output, whether or not it has readers."

    def lost(self, place: int, at: int) -> bool:
        return at in self.makers and bool(self.readers[at])


class _RepeatedOutputUnwritten(_Unwritten, name="repeated_output_written_once"):
    """A tensor that is listed as two outputs is written to the first only."""

    fix = "Bind outputs by position, not by tensor."

    def lost(self, place: int, at: int) -> bool:
        return at in self.graph.outputs[:place]


class _InputAsOutputUnwritten(_Unwritten, name="input_as_output_unwritten"):
    """An output that is an input of the model is never written."""

    fix = "Copy an output that no node makes."

    def lost(self, place: int, at: int) -> bool:
        return at in self.graph.inputs


class _ConstantAsOutputUnwritten(_InputAsOutputUnwritten, name="constant_as_output_unwritten"):
    """An output that is a constant is never written."""

    def lost(self, place: int, at: int) -> bool:
        return self.graph.tensors[at].constant


class _UnreadPartSkipped(Faulty, name="unread_part_not_stepped_over"):
    """A first part of a split that nothing reads is skipped, and the second is then cut from the start."""

    fix = "Advance past every part, whether or not it is written."

    def strikes(self, node: Node) -> bool:
        first, *others = node.outputs
        return bool(others) and not self.readers[first] and first not in self.graph.outputs

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        first, second, *others = self.rightly(node, frame)
        return [first, second.holding(np.resize(first.view(), second.shape)), *others]


class _UnreadInputDropped(Faulty, name="unread_input_shifts_the_others"):
    """An input that nothing reads is dropped, and the one after it is then bound to its feed."""

    fix = "Bind inputs by their places in the model."

    def _shifted(self, node: Node) -> list[int]:
        return [
            before for before, at in pairwise(self.graph.inputs) if at == node.inputs[0] and not self.readers[before]
        ]

    def strikes(self, node: Node) -> bool:
        return bool(self._shifted(node))

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.given(node, frame, 0, frame[self._shifted(node)[0]])
