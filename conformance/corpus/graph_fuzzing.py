"""Fresh programs on a live backend, with each distinct failure shrunk by removing nodes."""

import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from opgold.generators.graph_cuts import smaller_graphs
from opgold.generators.graph_patterns import completed, draw_pattern
from opgold.spec.case import Case
from opgold.spec.errors import InputError
from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import TYPES, load_patterns
from opgold.spec.origin import Origin
from opgold.spec.target import Target
from opgold.spec.targeting import is_inside

from ..faults.graphs.run import made_by_call
from ..judging.outcome import Outcome
from ..running.patience import Patience
from ..running.protocol import Task
from ..running.runner import Runner
from .fuzzing import MAX_FINDINGS, Finding, Tally, is_failure
from .graph_recipes import REFERENCE, GraphCandidate, posed_graph

_MAX_IDLE_DRAWS = 2000
"""In a row, after which the selection is taken to leave no graph."""


def any_graph(types: Sequence[str], random: Random) -> GraphCandidate:
    """Half of them grow freely, and half follow any pattern."""
    dtype, freely = random.choice(types), random.random() < 0.5
    name = random.choice([n for n, own in load_patterns().items() if dtype in own.types and (own.grows or not freely)])
    drawn = draw_pattern(name, completed(name, {"type": dtype}, random), random, REFERENCE)
    return posed_graph(drawn, Origin("fuzz"))[0]


class GraphFuzzer:
    def __init__(self, runner: Runner, dtypes: Sequence[str], patience: Patience, target: Target | None = None) -> None:
        self.runner, self.patience, self.target = runner, patience, target
        self.types = [kind for kind in TYPES if not dtypes or kind in dtypes]
        self.tally = Tally()

    def run(self, seed: int, deadline: float, enough: int | None) -> Tally:
        """However it ends, the tally has what was found."""
        random, idle = Random(seed), 0
        try:
            while idle < _MAX_IDLE_DRAWS and not self.patience.lost and (enough is None or self.tally.ran < enough):
                before = self.tally.ran
                with suppress(Rejected):
                    self._try(self._drawn(random))
                idle = idle + 1 if self.tally.ran == before else 0
                if time.monotonic() > deadline:
                    break
        except (KeyboardInterrupt, InputError) as cause:
            self.tally.stopped_by = cause
        self.tally.unrepeated = self.runner.take_unrepeated()
        return self.tally

    def _drawn(self, random: Random) -> GraphCandidate:
        return any_graph(self.types, random)

    def _is_selected(self, case: Case) -> bool:
        return not self.target or is_inside(self.target, case)

    def _ask(self, candidate: GraphCandidate) -> Outcome:
        ((_, outcome),) = self.runner.run([Task.inline(candidate.golden())])
        self.tally.outcomes[candidate.id] = outcome
        self.patience.hear(candidate.id, True, outcome)
        return outcome

    def _try(self, candidate: GraphCandidate) -> None:
        if candidate.id in self.tally.outcomes or not self._is_selected(candidate.case):
            return
        outcome = self._ask(candidate)
        fails = is_failure(outcome, self.target)
        if outcome.verdict == "unsupported" and not fails:
            self.tally.unsupported += 1
        else:
            self.tally.count(candidate, outcome)
        if not fails:
            return
        findings = self.tally.findings
        if len(findings) == MAX_FINDINGS or (outcome.verdict == "timeout" and findings):
            self.tally.unshrunk += 1
            return
        # Listed at once, so that an interruption does not lose it.
        findings.append(Finding(candidate, outcome, _ops(candidate)))
        while smaller := self._smaller(candidate, outcome):
            candidate, outcome = smaller
            findings[-1] = Finding(candidate, outcome, _ops(candidate))
        if any((known.cause, known.outcome.verdict) == (_ops(candidate), outcome.verdict) for known in findings[:-1]):
            findings.pop()

    def _smaller(self, candidate: GraphCandidate, outcome: Outcome) -> tuple[GraphCandidate, Outcome] | None:
        for case in filter(self._is_selected, smaller_graphs(candidate.case, made_by_call(candidate.case))):
            part = GraphCandidate(case, candidate.origin)
            if not self.patience.lost and (own := self._ask(part)).verdict == outcome.verdict:
                return part, own
        return None


def _ops(candidate: GraphCandidate) -> frozenset[str]:
    return frozenset([candidate.dtype, *(node.op for node in candidate.graph.nodes)])
