"""One op's failures, taken apart cause by cause."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial

from msgspec.structs import replace

from opgold.goldens.reader import Entry
from opgold.spec.case import Case
from opgold.spec.loader import load_spec

from ...judging.outcome import Outcome
from ...judging.report import HARMS, Result
from ...semantics.recipes import with_inputs
from ..cause import Cause
from ..findings.harm import harm_of
from ..samples import Sample, sample_of
from ..symptom import symptom_of
from .facts import TYPE, Facts, facts_of
from .inquiry import inquire
from .laboratory import INVALID, Laboratory, Trial
from .later_calls import failed_call, needs_earlier_call, trigger_of
from .notebook import Notebook
from .picking import far_apart
from .proof import Proven, is_a_piece, rivals
from .roaming import WALKS
from .triggers import Trigger, holds

MAX_PASSES = 400
MAX_LARGE_PASSES = 40
LARGE_BYTES = 100_000
MAX_DONORS = 6
MAX_FRUITLESS = 2
MAX_CAUSES = 5
SEEDS = 3
MIN_REMAINDER = 4
UNFORESEEN = (*INVALID, MemoryError)

UNSTEADY = "passes when it is asked again, so it depends on earlier cases or on chance"


class Dossier:
    def __init__(
        self, lab: Laboratory, suspects: Sequence[Result], entries: Sequence[Entry], outcomes: Mapping[str, Outcome]
    ) -> None:
        """`entries` are the op's valid ones."""
        self._lab, self._outcomes, self._entries = lab, outcomes, {entry.id: entry for entry in entries}
        self._spec = load_spec(suspects[0].op)
        self.waiting = list(suspects)
        """Those that no inquiry has explained, or given up on."""
        self._unexplained = {result.id for result in suspects}
        self._facts: dict[str, Facts | None] = {}
        self._found: list[tuple[str, Trigger, Cause]] = []
        self._fruitless = 0

    def causes(self) -> list[Cause]:
        """A case that meets two triggers stays with the first, and is no witness for either."""
        causes = []
        for symptom, trigger, cause in self._found:
            rivals = [other for alike, other, _ in self._found if alike == symptom and other and other != trigger]
            if any(is_a_piece(trigger, other) for other in rivals):
                cause = cause._replace(trigger="")
            mixed = {id for id in cause.cases if any(holds(other, self._facts[id] or {}) for other in rivals)}
            causes.append(cause._replace(mixed=frozenset(mixed)))
        return causes

    def take_turn(self) -> None:
        """Inquires into the most harmful failure that is waiting. It raises OutOfTime."""
        ordered = sorted(self.waiting, key=lambda r: (HARMS.index(harm_of(r)), *self._fitness(r.id)))
        if needs_earlier_call(self._outcomes[ordered[0].id]):
            self._record_later_calls()
            return
        ordered = [result for result in ordered if not needs_earlier_call(self._outcomes[result.id])]
        symptom = symptom_of(self._outcomes[ordered[0].id])
        alike = [result for result in ordered if symptom_of(self._outcomes[result.id]) == symptom]
        seeds = [result.id for result in alike if result.dtype == alike[0].dtype]
        try:
            # Operands that no variation foresaw must not cost the run its report.
            with suppress(*UNFORESEEN):
                self._inquire(symptom, seeds)
        finally:
            if seeds[0] in self._unexplained:
                self._fruitless += 1
            gone = {*seeds} if seeds[0] in self._unexplained else set()
            self.waiting = [r for r in self.waiting if r.id in self._unexplained and r.id not in gone]
            if self._fruitless >= MAX_FRUITLESS or len(self._found) >= MAX_CAUSES:
                self.waiting = []

    def _record_later_calls(self) -> None:
        failing = [id for id in self._unexplained if needs_earlier_call(self._outcomes[id])]
        passing = [entry.load() for entry in self._entries.values() if self._outcomes[entry.id].verdict == "pass"]
        words = trigger_of([self._entries[id].load() for id in failing], passing, self._outcomes)
        self._record("", (), Cause(frozenset(failing), words))
        self.waiting = [result for result in self.waiting if result.id in self._unexplained]

    def _fitness(self, id: str) -> tuple[bool, int]:
        """A small case is quick, and one of a single call is surely wrong by itself."""
        return bool(self._outcomes[id].calls), self._entries[id].size

    def _inquire(self, symptom: str, seeds: list[str]) -> None:
        """It narrows `seeds` to those that it is about."""
        alike = [id for id in sorted(self._unexplained, key=self._fitness) if symptom_of(self._outcomes[id]) == symptom]
        failures = dict(self._with_facts([id for id in alike if not needs_earlier_call(self._outcomes[id])]))
        explained = [trigger for same, trigger, _ in self._found if same == symptom and trigger]
        passes = {id: f for id, f in self._passes.items() if not any(holds(trigger, f) for trigger in explained)}
        seeds[:] = [id for id in seeds if id in failures] or seeds
        aside = rivals(failures[seeds[0]], [*failures.values()], [*passes.values()]) if seeds[0] in failures else []
        own = {id: facts for id, facts in failures.items() if not any(holds(rival, facts) for rival in aside)}
        if not own.keys() & {*seeds}:
            own, aside = failures, []
        if not own.keys() & {*seeds}:
            return
        seeds[:] = [id for id in seeds if id in own]
        stored = [*own.values()], [*passes.values()]
        book = Notebook(self._lab, self._spec, symptom, *stored, [*explained, *aside], self._thinning(own))
        for id in seeds[:SEEDS]:
            (trial,) = book.ask([[self._case(id)]])
            if trial and book.fails(trial):
                break
        else:
            single = [id for id in seeds if not self._outcomes[id].calls]
            if single and len(book.passed) == len(seeds[:SEEDS]) and seeds[:SEEDS] == single[:SEEDS]:
                self._record(symptom, (), Cause(frozenset(single[:SEEDS]), UNSTEADY))
            return
        found = inquire(book, trial, partial(self._unlike, id, own), self._donors(trial.facts, failures))
        samples, checks = self._samples(found.portraits), self._samples(found.checks)
        if found.proven and holds(trigger := found.proven.trigger, trial.facts):
            members = frozenset(id for id, facts in failures.items() if holds(trigger, facts))
            if explained and len(members) < MIN_REMAINDER and _is_fringe(found.proven, explained):
                return
            inside = frozenset(id for id, facts in passes.items() if holds(trigger, facts))
            cause = Cause(members, found.proven.words, found.smallest, samples, inside, checks=checks)
            self._record(symptom, trigger, cause)
        else:
            self._found.append((symptom, (), Cause(frozenset([id]), "", found.smallest, samples, checks=checks)))

    def _samples(self, trials: Sequence[Trial]) -> tuple[Sample, ...]:
        settings = self._lab.access.settings
        return (*filter(None, (sample_of(t.golden, t.outcome, settings.profile, settings.rounding) for t in trials)),)

    def _record(self, symptom: str, trigger: Trigger, cause: Cause) -> None:
        self._found.append((symptom, trigger, cause))
        self._unexplained -= cause.cases

    @cached_property
    def _passes(self) -> dict[str, Facts]:
        """A sample, in which the types that fail have most room."""
        failing = {self._entries[id].dtype for id in self._unexplained}
        passing = [e for e in self._entries.values() if self._outcomes[e.id].verdict == "pass"]
        small = [entry for entry in passing if entry.size < LARGE_BYTES]
        chosen = _spread([entry for entry in small if entry.dtype in failing], MAX_PASSES * 3 // 4)
        chosen += _spread([entry for entry in small if entry.dtype not in failing], MAX_PASSES - len(chosen))
        chosen += _spread([entry for entry in passing if entry.size >= LARGE_BYTES], MAX_LARGE_PASSES)
        return dict(self._with_facts([entry.id for entry in sorted(chosen, key=lambda entry: entry.size)]))

    def _thinning(self, failures: Iterable[str]) -> float:
        """Of the passes that have those failures' types, how many there are for each in the sample."""
        dtypes = {self._entries[id].dtype for id in failures}
        alike = [e.id for e in self._entries.values() if e.dtype in dtypes and self._outcomes[e.id].verdict == "pass"]
        return len(alike) / max(1, sum(id in self._facts for id in alike))

    def _with_facts(self, ids: Sequence[str]) -> Iterator[tuple[str, Facts]]:
        for id in ids:
            if id not in self._facts:
                self._lab.check_time()
                self._facts[id] = None
                with suppress(*INVALID):
                    case = self._case(id)
                    # An empty output is right whatever the kernel does.
                    telling = id in self._unexplained or any(output.size for output in case.outputs)
                    self._facts[id] = facts_of(self._spec, case) if telling and not case.wiring else None
            if facts := self._facts[id]:
                yield id, facts

    def _case(self, id: str) -> Case:
        """Its call that failed, or its first."""
        case = with_inputs(self._entries[id].load()).case()
        number = failed_call(self._outcomes[id])
        return replace(case.during(case.calls[number]), id="", model=None)

    def _unlike(self, id: str, failures: Mapping[str, Facts], trigger: Trigger) -> list[Case]:
        most = 4 * self._entries[id].size + 4000
        small = [other for other in failures if self._entries[other].size <= most and holds(trigger, failures[other])]
        chosen = far_apart([(failures[each], each) for each in dict.fromkeys([id, *small])], WALKS)
        return [*map(self._case, chosen[1:])]

    def _donors(self, own: Facts, failures: Mapping[str, Facts]) -> list[Case]:
        """For each type that the backend takes, a case with all its operands and values enough to draw from."""

        def merit(id: str) -> tuple[bool, bool, int]:
            entry = self._entries[id]
            return entry.tier != "core", not (entry.recipe and entry.recipe.ordinary), abs(entry.size - 5000)

        known = {**self._passes, **failures}
        best = {known[id][TYPE]: id for id in sorted(known, key=merit, reverse=True)}
        common = ("float32", "int8", "uint8", "int16", "int32", "int64")
        kinds = sorted(best.keys() - {own[TYPE]}, key=lambda kind: (kind not in common, kind))
        return [self._case(best[kind]) for kind in kinds[:MAX_DONORS]]


def _is_fringe(proven: Proven, earlier: Sequence[Trigger]) -> bool:
    """Whether a few cases that earlier triggers missed are likely to have their cause all the same."""
    shared = {own.fact for own in proven.trigger} & {own.fact for other in earlier for own in other}
    return proven.is_partial or len(proven.trigger) > 2 or bool(shared - {TYPE})


def _spread(entries: list[Entry], count: int) -> list[Entry]:
    return entries if len(entries) <= count else [entries[at * len(entries) // count] for at in range(count)]
