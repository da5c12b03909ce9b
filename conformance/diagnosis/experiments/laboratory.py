"""Puts varied cases to the live backend, in a worker of their own and within one allowance of time."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import TFLITE, Case
from opgold.spec.errors import SpecError
from opgold.spec.expression import ExpressionError, Rejected
from opgold.spec.nodes import program_of
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope
from opgold.spec.target import Target
from opgold.spec.targeting import is_inside

from ...corpus.candidate import MAX_WORK, Candidate
from ...faults.excuses import same_as_tflite
from ...judging.outcome import Outcome
from ...running.protocol import Settings, Task
from ...running.runner import Runner
from ...semantics.twins.registry import all_twins
from ...tflite.builder import build_model
from .access import Access
from .dims import Change, with_fitting_output_shape, with_fitting_outputs
from .facts import Facts, facts_of

MAX_ELEMENTS = 3_000_000
MAX_TWIN_WORK = 200_000_000
MAX_ELEMENTS_WITHOUT_A_TWIN = 150_000
GRACE_SECONDS = 1.0
"""Past the end of a turn, for cases that are under way. A worker that takes longer has to be replaced."""

INVALID = (Rejected, ExpressionError, SpecError, ArithmeticError, LookupError, TypeError, ValueError)
"""A change may leave operands that the spec's expressions, or numpy, were not written for."""


class OutOfTime(Exception):
    pass


class Trial(NamedTuple):
    golden: Golden
    outcome: Outcome
    facts: Facts

    @property
    def case(self) -> Case:
        return replace(self.golden.case(), id="", model=None)

    @property
    def wrong_share(self) -> float:
        return self.outcome.damage.share if self.outcome.damage else 1


class Laboratory(ExitStack):
    """The worker starts with the first trial. Its outcomes are no part of the run's."""

    def __init__(self, access: Access, target: Target | None) -> None:
        super().__init__()
        self.access, self._target = access, target
        self._runner: Runner | None = None
        self._end = self._turn_end = time.monotonic() + access.seconds
        self._trials: dict[str, Trial | None] = {}

    @property
    def seconds_left(self) -> float:
        return self._end - time.monotonic()

    def warm_up(self, task: Task) -> None:
        """A backend's start-up is not counted, as under --timeout."""
        began = time.monotonic()
        self._ask([task], math.inf)
        self._end += time.monotonic() - began

    def begin_turn(self, seconds: float) -> None:
        self._turn_end, self._trials = min(self._end, time.monotonic() + seconds), {}

    def check_time(self) -> None:
        if time.monotonic() > self._turn_end:
            raise OutOfTime

    def run(self, spec: Spec, changes: Iterable[Change]) -> list[Trial | None]:
        """None for a change that gives no valid case, or one on which the backend is wrong just as TFLite is."""
        return self._run(spec, [self._first_valid(spec, change) for change in changes])

    def run_some(
        self, spec: Spec, changes: Iterable[Change], is_wanted: Callable[[Facts], bool], most: int
    ) -> list[Trial | None]:
        """The first that give a case with such facts. To turn one down costs a fraction of a trial."""
        return self._run(
            spec, [*islice(filter(None, (self._first_valid(spec, own, is_wanted) for own in changes)), most)]
        )

    def _run(self, spec: Spec, candidates: Sequence[Candidate | None]) -> list[Trial | None]:
        fresh = {each.id: each for each in candidates if each and each.id not in self._trials}
        goldens = [golden for each in fresh.values() if (golden := self._golden(each))]
        if goldens:
            last = min(self._end, self._turn_end + GRACE_SECONDS)
            outcomes = self._ask([*map(Task.inline, goldens)], last)
            self._trials |= {golden.id: self._trial(spec, golden, own) for golden, own in zip(goldens, outcomes)}
        return [self._trials.get(each.id) if each else None for each in candidates]

    def _ask(self, tasks: Sequence[Task], deadline: float) -> list[Outcome]:
        self._runner = self._runner or self.enter_context(self.access.start())
        answered = dict(self._runner.run(tasks, deadline))
        if len(answered) < len(tasks):
            self._runner = None
            self.close()
            raise OutOfTime
        return [answered[position] for position in range(len(tasks))]

    def _trial(self, spec: Spec, golden: Golden, outcome: Outcome) -> Trial | None:
        with suppress(*INVALID):
            if not same_as_tflite(golden, outcome, self.access.settings.profile, is_tflite=self.access.is_tflite):
                return Trial(golden, outcome, facts_of(spec, golden.case()))
        return None

    def _first_valid(
        self, spec: Spec, change: Change, is_wanted: Callable[[Facts], bool] | None = None
    ) -> Candidate | None:
        with suppress(*INVALID):
            for case in _ways(spec, change):
                self.check_time()
                with suppress(*INVALID):
                    if not _is_affordable(spec, case := with_fitting_outputs(spec, case)):
                        return None
                    if is_wanted and not is_wanted(facts_of(spec, _with_output_shapes(spec, case))):
                        return None
                    candidate = Candidate(spec, case, Origin("fuzz"))
                    return candidate if not self._target or is_inside(self._target, candidate.case) else None
        return None

    def _golden(self, candidate: Candidate) -> Golden | None:
        self.check_time()
        settings: Settings = self.access.settings
        # Nothing reads a trial's cover points, and they would take a fifth of its time.
        candidate.covers = ()
        with suppress(*INVALID):
            if settings.profile != "fp16" and (settings.rounding, settings.dialect) == ("double", TFLITE):
                # The answers for the other settings would each take the reference again.
                model = build_model(program_of(candidate.case, candidate.scope.version()))
                return replace(candidate.judged, model=model)
            golden = candidate.golden()
            return golden if settings.dialect in golden.dialects else None
        return None


def _is_affordable(spec: Spec, case: Case) -> bool:
    """Whether the reference answers it in a moment."""
    scope, twinned = Scope(spec, case), spec.op in all_twins()
    elements = sum(tensor.size for tensor in case.inputs if tensor)
    elements += sum(math.prod(shape or ()) for shape in scope.output_shapes())
    work = scope.value(spec.work) if spec.work else 0
    most = (MAX_ELEMENTS, MAX_TWIN_WORK) if twinned else (MAX_ELEMENTS_WITHOUT_A_TWIN, MAX_WORK)
    return bool(elements <= most[0] and work <= most[1])


def _with_output_shapes(spec: Spec, case: Case) -> Case:
    shapes = Scope(spec, case).output_shapes()
    if None in shapes:
        return Candidate(spec, case, Origin("fuzz")).case
    return replace(case, outputs=tuple(replace(own, shape=shape) for own, shape in zip(case.outputs, shapes)))


def _ways(spec: Spec, change: Change) -> Iterator[Case]:
    for case in change:
        yield case
        yield from with_fitting_output_shape(spec, case)
