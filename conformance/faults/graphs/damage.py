"""A program's outputs where its first node is badly wrong."""

from collections.abc import Sequence

from opgold.spec.case import Case
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Frame
from .run import Run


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
