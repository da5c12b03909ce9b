"""Fresh hypothesis cases on a live backend, with each distinct failure shrunk."""

import time
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hypothesis import errors
from hypothesis import strategies as st

from opgold.generators.drawing import Choose
from opgold.generators.sources import explore, strategy
from opgold.generators.sweeps import any_aim, data_types
from opgold.goldens.format import Golden
from opgold.spec.case import TFLITE
from opgold.spec.errors import InputError
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.suite_schema import suites_of
from opgold.spec.target import Target
from opgold.spec.targeting import is_inside

from ..faults.excuses import same_as_tflite
from ..faults.separation import broken, likeliest_cause, words
from ..judging.outcome import BREAKDOWNS, FAILURES, Outcome, Unrepeated
from ..judging.report import Result
from ..running.patience import Patience
from ..running.protocol import Settings, Task
from ..running.runner import Runner
from .bounded_layers import BoundedLayer, typed_traits
from .candidate import Candidate
from .drawn import Drawn, slots_of
from .graph_recipes import GraphCandidate
from .shrinking import shrunk

BATCH = 100
SLICE = 20
LAYER_ODDS = 3
"""One draw in so many is from a suite, where the op has any."""
MAX_FINDINGS = 8
"""Per op."""
MAX_SHRINK_SECONDS = 20
MAX_IDLE_BATCHES = 8
MAX_SAMPLE = 200


@dataclass
class Finding:
    candidate: Candidate | GraphCandidate
    outcome: Outcome
    cause: frozenset[str]
    """What failures like it have in common."""


@dataclass
class Tally:
    ran: int = 0
    """Distinct cases that the backend answered, or rightly refused."""
    unsupported: int = 0
    diverging: Counter[str] = field(default_factory=Counter)
    """Failures that are just what a divergence says TFLite does, on a backend that is TFLite itself."""
    findings: list[Finding] = field(default_factory=list)
    unshrunk: int = 0
    unrepeated: list[Unrepeated] = field(default_factory=list)
    stopped_by: BaseException | None = None
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    passes: list[Result] = field(default_factory=list)
    sample: list[Candidate | GraphCandidate] = field(default_factory=list)
    """The first valid cases that ran, by which the findings are diagnosed."""

    def count(self, candidate: Candidate | GraphCandidate, outcome: Outcome) -> None:
        self.ran += 1
        golden = candidate.judged
        if outcome.verdict == "pass":
            self.passes.append(Result(golden.id, golden.op, "pass", golden.dtype, golden.tier, golden.revision))
        if len(self.sample) < MAX_SAMPLE and not golden.invalid:
            self.sample.append(candidate)


class _StillFails(Exception):
    pass


def is_failure(outcome: Outcome, target: Target | None) -> bool:
    """Of a case that is inside the target, where there is one."""
    return outcome.verdict in FAILURES or (bool(target) and outcome.verdict == "unsupported" and not outcome.spared)


def cases(spec: Spec, dialect: str, dtypes: Sequence[str], tiers: Collection[str] = ()) -> st.SearchStrategy[Candidate]:
    """Valid cases from the plan and from the suites, and now and then one that breaks a rule."""
    types = {kind: pins for kind, pins in data_types(spec, dialect).items() if kind in dtypes}
    pins = [*types.values()] or [{}]
    edits = [(name, edit) for name, rule in spec.rules_in(dialect).items() for edit in rule.breaks]
    own, origin = dialect if dialect in spec.dialects else TFLITE, Origin("fuzz")
    only_invalid = {*tiers} == {"invalid"}
    suites = suites_of(spec.op) if own == TFLITE and not only_invalid else []
    spaces = [
        (suite, traits)
        for suite in suites
        for traits in ([each for kind in types for each in typed_traits(suite, kind)] if types else [{}])
    ]

    def make(choose: Choose) -> Candidate:
        if spaces and choose(1, LAYER_ODDS) == LAYER_ODDS:
            return BoundedLayer(*spaces[choose(0, len(spaces) - 1)], choose, origin)
        aim = replace(any_aim(slots_of(spec.op), choose, own), origin=origin, pins=pins[choose(0, len(pins) - 1)])
        drawn = Drawn(spec, aim, choose)
        if edits and (only_invalid or choose(0, 9) == 9):
            with suppress(Rejected):
                return drawn.broken(*edits[choose(0, len(edits) - 1)], choose, origin)
        return drawn

    return strategy(make)


def is_selected(candidate: Candidate, dtypes: Sequence[str], tiers: Collection[str], target: Target | None) -> bool:
    kind = (candidate.control or candidate).data.kind
    if (tiers and candidate.tier not in tiers) or (dtypes and kind not in dtypes):
        return False
    if target and candidate.control and not target.takes_invalid:
        return False
    asked = (each for each in (candidate, candidate.control) if each)
    return not target or all(is_inside(target, each.judged.case()) for each in asked)


class Fuzzer:
    def __init__(
        self,
        spec: Spec,
        runner: Runner,
        settings: Settings,
        dtypes: Sequence[str],
        is_tflite: bool,
        patience: Patience,
        tiers: Collection[str] = (),
        target: Target | None = None,
    ) -> None:
        """Only TFLite's own kernels, and a target that asks for it, are excused for its divergences."""
        self.spec, self.runner, self.patience, self.target = spec, runner, patience, target
        self.is_tflite = is_tflite or bool(target and target.matches_tflite)
        self.profile, self.dtypes, self.tiers = settings.profile, dtypes, tiers
        self.cases = cases(spec, settings.dialect, dtypes, tiers).filter(self._is_selected)
        self.tally = Tally()
        self._outcomes = self.tally.outcomes
        self._excuses: dict[str, tuple[str, ...]] = {}
        self._counted: set[str] = set()
        self._passing: list[frozenset[str]] = []
        self._passed: list[Candidate] = []
        self._failing: list[tuple[Candidate, int]] = []
        """With their batches' seeds, until a finding accounts for them."""

    def run(self, seed: int, deadline: float, enough: int | None) -> Tally:
        """However it ends, the tally has what was found."""
        try:
            self._search(seed, deadline, enough)
            if self._failing and not self.patience.lost:
                self._distinguish()
        except (KeyboardInterrupt, InputError) as cause:
            self.tally.stopped_by = cause
        if self._failing and (self.tally.stopped_by or self.patience.lost):
            # There is no time to shrink it, but it is not lost.
            smallest, _ = self._failing.pop(self._failing.index(min(self._failing, key=lambda found: found[0].weight)))
            self.tally.findings.append(Finding(smallest, self._outcome(smallest), frozenset()))
        self.tally.unshrunk, self.tally.unrepeated = len(self._failing), self.runner.take_unrepeated()
        return self.tally

    def _is_selected(self, candidate: Candidate) -> bool:
        """Every draw and every cut of a failure passes through here."""
        return is_selected(candidate, self.dtypes, self.tiers, self.target)

    def _search(self, seed: int, deadline: float, enough: int | None) -> None:
        idle = 0
        while idle < MAX_IDLE_BATCHES and (enough is None or self.tally.ran < enough):
            seed, before = (seed * 1_000_003 + 1) % (1 << 61), self.tally.ran
            self._batch(seed, deadline)
            idle = idle + 1 if self.tally.ran == before else 0
            if time.monotonic() > deadline or len(self._failing) > 40 * MAX_FINDINGS or self.patience.lost:
                break

    def _batch(self, seed: int, deadline: float) -> None:
        drawn: dict[str, Candidate] = {}
        with suppress(errors.Unsatisfiable):
            explore(self.cases, lambda candidate: drawn.setdefault(candidate.id, candidate), BATCH, seed)
        fresh, start = [candidate for candidate in drawn.values() if candidate.id not in self._outcomes], 0
        # In slices, so that a slow or hanging backend cannot run far past the deadline.
        while start < len(fresh) and not self.patience.lost:
            hung = any(self._outcomes[candidate.id].verdict == "timeout" for candidate, _ in self._failing)
            if (hung or start >= SLICE) and time.monotonic() > deadline:
                break
            part = fresh[start : start + (SLICE if self.patience.computes and not hung else 1)]
            start += len(part)
            self._ask(part)
            for candidate in part:
                self._count(candidate, seed)
                if candidate.control and self._outcomes[candidate.control.id].verdict in BREAKDOWNS:
                    self._count(candidate.control, seed)

    def _count(self, candidate: Candidate, seed: int) -> None:
        if candidate.id in self._counted:
            return
        self._counted.add(candidate.id)
        outcome = self._outcome(candidate)
        if excuses := self._excused(candidate):
            self.tally.diverging.update(excuses)
        elif outcome.verdict == "unsupported" and not is_failure(outcome, self.target):
            self.tally.unsupported += 1
        else:
            self.tally.count(candidate, outcome)
            if outcome.verdict == "pass":
                self._passed.append(candidate)
            else:
                self._failing.append((candidate, seed))

    def _ask(self, candidates: Sequence[Candidate]) -> None:
        needed = {c.id: c for each in candidates for c in (each, each.control) if c and c.id not in self._outcomes}
        goldens = [candidate.golden() for candidate in needed.values()]
        for position, outcome in self.runner.run([Task.inline(golden) for golden in goldens]):
            golden = goldens[position]
            self._outcomes[golden.id] = outcome
            self.patience.hear(golden.id, not golden.invalid, outcome)
            if self.is_tflite:
                self._excuses[golden.id] = same_as_tflite(golden, outcome, self.profile, is_tflite=True)

    def _excused(self, candidate: Candidate) -> tuple[str, ...]:
        return self._excuses.get(candidate.id, ())

    def _outcome(self, candidate: Candidate) -> Outcome:
        self._ask([candidate])
        outcome = self._outcomes[candidate.id]
        return outcome.given(self._outcomes[candidate.control.id]) if candidate.control else outcome

    def _is_novel(self, candidate: Candidate) -> bool:
        """Whether it fails in a way that no finding so far accounts for."""
        verdict = self._outcome(candidate).verdict
        if not is_failure(self._outcome(candidate), self.target) or self._excused(candidate):
            return False
        found = _words(candidate)
        return not any(known.outcome.verdict == verdict and known.cause <= found for known in self.tally.findings)

    def _distinguish(self) -> None:
        """Shrinks the smallest failure, sets aside those that share its cause, and goes on with the rest."""
        self._passing = [_words(candidate) for candidate in self._passed]
        self._failing.sort(key=lambda found: found[0].weight)
        for _ in range(2 * MAX_FINDINGS):
            if not self._failing or len(self.tally.findings) == MAX_FINDINGS:
                break
            first, *rest = self._failing
            smallest = self._shrink(*first)
            if self._is_novel(smallest):
                outcome = self._outcome(smallest)
                alike = [_words(c) for c, _ in rest if self._outcome(c).verdict == outcome.verdict]
                cause = likeliest_cause(_words(smallest), alike, self._passing)
                self.tally.findings.append(
                    Finding(smallest, outcome, frozenset([broken(smallest.rule)]) if smallest.rule else cause)
                )
            self._failing = [found for found in rest if self._is_novel(found[0])]

    def _shrink(self, first: Candidate, seed: int) -> Candidate:
        """Hypothesis shrinks the draw, and slicing then cuts what a change of draw would have reshuffled."""
        best, verdict = first, self._outcome(first).verdict
        deadline = time.monotonic() + MAX_SHRINK_SECONDS

        def fails(candidate: Candidate) -> bool:
            if not self._is_selected(candidate) or (candidate.id not in self._outcomes and time.monotonic() > deadline):
                return False
            return self._outcome(candidate).verdict == verdict and not self._excused(candidate)

        def visit(candidate: Candidate) -> None:
            nonlocal best
            # Left to itself, hypothesis would slip into a simpler failure that is known already.
            if fails(candidate) and self._is_novel(candidate):
                best = min(best, candidate, key=_elements)
                raise _StillFails

        with suppress(_StillFails, errors.Flaky):
            explore(self.cases, visit, BATCH, seed)
        deadline += MAX_SHRINK_SECONDS / 2
        return shrunk(best, fails)


def _elements(candidate: Candidate) -> int:
    return sum(tensor.size for tensor in candidate.tensors) + sum(not tensor.size for tensor in candidate.tensors)


def _words(candidate: Candidate) -> frozenset[str]:
    return words(candidate.spec, candidate.judged)


def goldens_of(findings: Sequence[Finding]) -> list[Golden]:
    """With the controls that invalid ones need."""
    candidates = {c.id: c for finding in findings for c in (finding.candidate, finding.candidate.control) if c}
    return [candidate.golden() for candidate in candidates.values()]
