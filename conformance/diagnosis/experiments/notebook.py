"""What is known about one way of failing: the stored cases, and the trials so far."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from opgold.spec.schema import Spec
from opgold.spec.tensor import Tensor

from ..symptom import WRONG_VALUES, symptom_of
from .dims import Change
from .facts import Facts
from .laboratory import Laboratory, Trial
from .triggers import Condition, Trigger, holds


class Pair(NamedTuple):
    """Two cases that are one change apart."""

    failure: Trial
    passed: Trial


class Crossings(NamedTuple):
    """What came of undoing one condition."""

    mended: list[Pair]
    """Failures that are far apart, each with a pass that it became."""
    is_evaded: bool


class Notebook:
    def __init__(
        self,
        lab: Laboratory,
        spec: Spec,
        symptom: str,
        stored_failures: Sequence[Facts],
        stored_passes: Sequence[Facts],
        explained: Sequence[Trigger],
        thinning: float,
    ) -> None:
        """A trial that meets one of the `explained` triggers says nothing of this cause."""
        self.lab, self.spec, self._symptom, self._explained = lab, spec, symptom, explained
        self.stored_failures, self.stored_passes = stored_failures, stored_passes
        self.thinning = thinning
        """The stored passes are a sample, and each stands for so many."""
        self.failed: dict[str, Trial] = {}
        self.passed: dict[str, Trial] = {}
        self.pairs: list[Pair] = []
        self.crossings: dict[Condition, Crossings] = {}
        self.restored: dict[Condition, bool] = {}

    @property
    def failures(self) -> list[Facts]:
        return [*self.stored_failures, *(trial.facts for trial in self.failed.values())]

    @property
    def passes(self) -> list[Facts]:
        return [*self.stored_passes, *(trial.facts for trial in self.passed.values())]

    @property
    def has_rivals(self) -> bool:
        return bool(self._explained)

    def fails(self, trial: Trial | None) -> bool:
        return bool(trial and trial.golden.id in self.failed)

    def ask(self, changes: Iterable[Change], base: Trial | None = None) -> list[Trial | None]:
        """None for a trial that tells nothing. `base` is the case of which each is one change."""
        return self._noted(self.lab.run(self.spec, changes), base)

    def ask_some(
        self, changes: Iterable[Change], base: Trial, is_wanted: Callable[[Facts], bool], most: int
    ) -> list[Trial]:
        """The first few changes that give a case with such facts."""
        trials = self._noted(self.lab.run_some(self.spec, changes, is_wanted, most), base)
        return [trial for trial in trials if trial and is_wanted(trial.facts)]

    def _noted(self, ran: Sequence[Trial | None], base: Trial | None) -> list[Trial | None]:
        trials = [trial if trial and self._note(trial) else None for trial in ran]
        for trial in trials:
            if base and trial and self.fails(trial) != self.fails(base):
                self.pairs.append(Pair(trial, base) if self.fails(trial) else Pair(base, trial))
        return trials

    def _hides_errors(self, output: Tensor) -> bool:
        """It is empty, or a change has driven every code to a limit of its type."""
        if output.quant and output.size > 3 and self._symptom == WRONG_VALUES:
            codes = output.view()
            return bool(((codes == output.element.low) | (codes == output.element.high)).all())
        return not output.size

    def _note(self, trial: Trial) -> bool:
        symptom = symptom_of(trial.outcome)
        if any(holds(trigger, trial.facts) for trigger in self._explained):
            return False
        if symptom == self._symptom:
            self.failed[trial.golden.id] = trial
        elif symptom == "pass" and not all(map(self._hides_errors, trial.golden.outputs)):
            self.passed[trial.golden.id] = trial
        else:
            return False
        return True
