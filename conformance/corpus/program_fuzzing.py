"""Fresh cases of an op that needs a program, on a live backend. A failure is shrunk to its fewest calls."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from opgold.generators.programs import completed, draw_program
from opgold.spec.origin import Origin
from opgold.spec.program_ops import load_program_op
from opgold.spec.target import Target

from ..faults.excuses import same_as_tflite
from ..judging.outcome import Outcome
from ..running.patience import Patience
from ..running.protocol import Settings, Task
from ..running.runner import Runner
from ..semantics.drift import PROFILES
from .fuzzing import MAX_FINDINGS, Finding, is_failure
from .graph_fuzzing import GraphFuzzer
from .graph_recipes import GraphCandidate, sound_answer
from .program_cases import ProgramCandidate, measured


def any_program(op: str, types: Sequence[str], random: Random, profiles: Sequence[str] = PROFILES) -> ProgramCandidate:
    """In one of those types, which the op has. Raises Rejected on a draw that is unfit to ask."""
    plans = {name: own for name, own in load_program_op(op).programs.items() if {*own.types} & {*types}}
    (name,) = random.choices([*plans], [plan.share for plan in plans.values()])
    traits = completed(plans[name], {"T": random.choice([t for t in plans[name].types if t in types])}, random)
    case, _ = measured(draw_program(op, name, traits, random.getrandbits(32), sound_answer).case)
    candidate = ProgramCandidate(case, Origin("fuzz", name), plans[name].divergences(traits), profiles)
    candidate.require_telling()
    return candidate


class ProgramFuzzer(GraphFuzzer):
    def __init__(
        self,
        op: str,
        runner: Runner,
        settings: Settings,
        dtypes: Sequence[str],
        is_tflite: bool,
        patience: Patience,
        tiers: Sequence[str] = (),
        target: Target | None = None,
    ) -> None:
        """Only TFLite's own kernels, and a target that asks for it, are excused for its divergences."""
        super().__init__(runner, dtypes, patience, target)
        self._op, self._settings, self._tiers = op, settings, tiers
        self._is_tflite = is_tflite or bool(target and target.matches_tflite)
        self.types = [kind for kind in load_program_op(op).types if not dtypes or kind in dtypes]

    def _drawn(self, random: Random) -> ProgramCandidate:
        # Following the drift under the other profiles would cost most of the time.
        return any_program(self._op, self.types, random, [self._settings.profile])

    def _ask(self, candidate: GraphCandidate) -> Outcome:
        golden = candidate.judged if self._settings.rounding == "double" else candidate.golden()
        ((_, outcome),) = self.runner.run([Task.inline(golden)])
        self.tally.outcomes[candidate.id] = outcome
        self.patience.hear(candidate.id, True, outcome)
        return outcome

    def _try(self, candidate: GraphCandidate) -> None:
        is_in_tier = not self._tiers or candidate.judged.tier in self._tiers
        if candidate.id in self.tally.outcomes or not (is_in_tier and self._is_selected(candidate.case)):
            return
        outcome, tally = self._ask(candidate), self.tally
        if excuses := self._is_tflite and same_as_tflite(candidate.judged, outcome, self._settings.profile):
            tally.diverging.update(excuses)
        elif is_failure(outcome, self.target):
            tally.count(candidate, outcome)
            self._record(candidate, outcome)
        elif outcome.verdict == "unsupported":
            tally.unsupported += 1
        else:
            tally.count(candidate, outcome)

    def _record(self, candidate: GraphCandidate, outcome: Outcome) -> None:
        """One finding for each program and verdict."""
        findings, case, cause = self.tally.findings, candidate.case, frozenset([candidate.origin.name, outcome.verdict])
        if len(findings) == MAX_FINDINGS or any(known.cause == cause for known in findings):
            self.tally.unshrunk += 1
            return
        divergences = candidate.judged.divergences
        # Listed at once, so that an interruption does not lose it.
        findings.append(Finding(ProgramCandidate(case, candidate.origin, divergences), outcome, cause))
        for count in range(len(case.later_calls) if outcome.verdict != "timeout" else 0):
            part = ProgramCandidate(replace(case, later_calls=case.later_calls[:count]), candidate.origin, divergences)
            if not self.patience.lost and (own := self._ask(part)).verdict == outcome.verdict:
                findings[-1] = Finding(part, own, cause)
                return
