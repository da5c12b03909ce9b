"""A run of a program that a subclass may bend at any node."""

from collections.abc import Sequence

from opgold.spec.case import Case
from opgold.spec.nodes import program_of
from opgold.spec.program import Node
from opgold.spec.tensor import Tensor

from ...semantics.evaluator import Evaluator, Frame
from ...semantics.reference_bridge import run_reference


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


def made_by_call(case: Case) -> list[dict[int, Tensor]]:
    """For a program without state."""
    runs = [Run(case) for _ in case.calls]
    for run, call in zip(runs, case.calls):
        run.run(0, call.feeds)
    return [run.made for run in runs]
