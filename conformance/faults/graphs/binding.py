"""Operands and outputs that are not bound to their tensors."""

from collections.abc import Sequence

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


class _OutputUnwritten(Faulty, name="consumed_output_unwritten"):
    """An output that a node also reads stays in the backend's own memory, and is never copied out."""

    fix = "Write every output, whether or not it has readers."

    def strikes(self, node: Node) -> bool:
        return any(at in self.graph.outputs and self.readers[at] for at in node.outputs)

    def wrongly(self, node: Node, frame: Frame) -> Sequence[Tensor]:
        return self.rightly(node, frame)

    def results(self, frame: Frame) -> list[Tensor]:
        return [zeros(frame[at]) if self.readers[at] else frame[at] for at in self.graph.outputs]
