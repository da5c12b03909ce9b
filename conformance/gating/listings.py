"""What a baseline says of each case, by name or by pattern."""

from functools import cached_property

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import EmptySelection, Selectable, Selection, select
from opgold.spec.target import Target

from .baseline import Baseline, Listing, Run
from .patterns import Pattern, matches, op_of
from .traits import Traits


class Shipped:
    """The cases of which patterns speak. Every opgold has them, even where it has only a run's report."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect
        self._cases: dict[str, dict[str, Traits]] = {}

    @cached_property
    def goldens(self) -> GoldenSet:
        return GoldenSet()

    @cached_property
    def insides(self) -> "_Insides":
        return _Insides(self.goldens, self._dialect)

    def cases(self, op: str) -> dict[str, Traits]:
        if op not in self._cases:
            entries = {entry.id: entry for entry in self.goldens.entries(op)} if op in self.goldens.ops else {}
            self._cases[op] = {
                case: Traits(entry, entries[entry.invalid.control] if entry.invalid else None)
                for case, entry in sorted(entries.items())
                if self._dialect in entry.dialects
            }
        return self._cases[op]


class _Insides:
    """Which cases lie inside the targets of earlier runs."""

    def __init__(self, goldens: GoldenSet, dialect: str) -> None:
        self._goldens, self._dialect = goldens, dialect
        self._outside: dict[str, list[tuple[Target, set[str]]]] = {}

    def holds(self, target: Target, case: Selectable) -> bool:
        """A case that is not at hand counts as inside, so that its refusal is not let through."""
        known = self._outside.setdefault(case.op, [])
        if (outside := next((ids for other, ids in known if other == target), None)) is None:
            known.append((target, outside := self._left_out(target, case.op)))
        return case.id not in outside

    def _left_out(self, target: Target, op: str) -> set[str]:
        if op not in self._goldens.ops:
            return set()
        try:
            inside = select(self._goldens, Selection(op=(op,), target=target), self._dialect).entries
        except EmptySelection:
            inside = []
        return {entry.id for entry in self._goldens.entries(op)} - {entry.id for entry in inside}


class Listings:
    """Nothing is read of an op's goldens until one of its patterns is asked."""

    def __init__(self, baseline: Baseline, shipped: Shipped | None = None) -> None:
        self._baseline = baseline
        self.shipped = shipped or Shipped(baseline.header.dialect)
        self._runs: dict[str, list[Run]] = {}
        self._patterns: dict[str, list[tuple[Pattern, Listing]]] = {}
        self._insides: _Insides | None = None

    def look_in(self, goldens: GoldenSet) -> None:
        """Where the run's cases are, which need not be the shipped ones."""
        self._insides = _Insides(goldens, self._baseline.header.dialect)

    def patterns_of(self, op: str) -> list[tuple[Pattern, Listing]]:
        """Without those that ask for a key which no case has: a mistyped `KEY=none` would describe them all."""
        if op not in self._patterns:
            self._patterns[op] = [
                (pattern, listing)
                for pattern, listing in self._baseline.patterns.get(op, ())
                if all(any(case.has(each.key) for case in self.shipped.cases(op).values()) for each in pattern)
            ]
        return self._patterns[op]

    def __contains__(self, case: object) -> bool:
        return self.get(str(case)) is not None

    def get(self, case: str, inside: Target | None = None) -> Listing | None:
        """`inside` is a target that is known to hold the case."""
        if listing := self._baseline.cases.get(case):
            return listing
        patterns = self.patterns_of(op_of(case))
        traits = self.shipped.cases(op_of(case)).get(case) if patterns else None
        if not (patterns and traits and self.is_recorded(traits, inside)):
            return None
        # A pattern for what is unsupported may reach over the failures among it.
        found = [listing for pattern, listing in patterns if matches(pattern, traits)]
        return min(found, key=lambda listing: listing.verdict == "unsupported", default=None)

    def of_op(self, op: str) -> dict[str, Listing]:
        described = self.shipped.cases(op) if op in self._baseline.patterns else ()
        named = (case for case in self._baseline.cases if case.startswith(f"{op}-"))
        return {case: listing for case in (*described, *named) if (listing := self.get(case))}

    def runs_of(self, case: Selectable, inside: Target | None = None) -> list[Run]:
        """Those whose selection takes it, whether or not it existed then."""
        if case.op not in self._runs:
            self._runs[case.op] = [run for run in self._baseline.header.runs if run.selection.takes_op(case.op)]
        return [
            run
            for run in self._runs[case.op]
            if run.selection.filters(case)
            and run.selection.in_shard(case.id)
            and (not (own := run.selection.target) or own == inside or self._is_inside(own, case))
        ]

    def _is_inside(self, target: Target, case: Selectable) -> bool:
        return (self._insides or self.shipped.insides).holds(target, case)

    def is_recorded(self, traits: Traits, inside: Target | None = None) -> bool:
        return any(run.revision >= traits.entry.revision for run in self.runs_of(traits.entry, inside))
