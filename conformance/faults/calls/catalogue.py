"""Every fault between calls, and whether a golden catches one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.program import OMITTED
from opgold.spec.tensor import Tensor

from ...judging.compare import compare
from ...semantics.evaluator import Frame
from ..catalogue import PLAYS_NO_PART
from ..graphs.run import Run
from . import leftovers, planning, stale  # noqa: F401  # Importing them registers their faults.
from .turn import REGISTERED, CallFault, Turn, Visit

CALL_FAULTS = sorted(REGISTERED, key=lambda fault: fault.name)


class Calls(Run):
    """The calls of a golden in full that has no state, with one fault or another at every node that it can strike."""

    def __init__(self, golden: Golden) -> None:
        self.golden, self._case = golden, golden.case()
        super().__init__(self._case)
        self._solved: dict[tuple[object, ...], list[Tensor]] = {}

    def catch(self, fault: CallFault) -> bool:
        try:
            answered = zip(self.golden.calls(), self.answers(fault))
            return any(compare(call, [tensor.view() for tensor in outputs]) for call, outputs in answered)
        except (Refused, *PLAYS_NO_PART):
            # A later node has met operands that do not fit, and nobody can say what it would return.
            return False

    def answers(self, fault: CallFault) -> Iterator[list[Tensor]]:
        self._fault, self._visits, calls = fault, dict[int, list[Visit]](), self._case.calls
        for before, call in zip((calls[0], *calls), calls):
            self._is_resized = any(old.shape != new.shape for old, new in zip(before.feeds, call.feeds))
            yield self.run(0, call.feeds)

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        node, earlier = self.graph.nodes[step], self._visits.setdefault(step, [])
        case = frame.case(node)
        outputs = self._right(step, case)
        if earlier:
            fed = frozenset(t.name for t, at in zip(case.inputs, node.inputs) if t and at in self.graph.inputs)
            is_folded = all(at == OMITTED or self.graph.tensors[at].constant for at in node.inputs)
            turn = Turn(Visit(case, outputs), earlier[0], earlier[-1], fed, is_folded, self._is_resized)
            with suppress(*PLAYS_NO_PART):
                outputs = self._fault.outputs(turn)
        earlier.append(Visit(case, outputs))
        return outputs

    def _right(self, step: int, case: Case) -> list[Tensor]:
        """Most faults leave most nodes as they are."""
        key = (step, *(tensor and (tensor.shape, tensor.data) for tensor in case.inputs))
        if key not in self._solved:
            self._solved[key] = self.solve(case)
        return self._solved[key]
