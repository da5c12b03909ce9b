"""What a baseline says of each case, by name or by pattern."""

from functools import cached_property

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import EmptySelection, Selectable, Selection, select
from opgold.spec.target import Target

from .baseline import Baseline, Listing, Run
from .patterns import matches, op_of
from .traits import Traits


class Shipped:
    """The cases of which patterns speak. Every opgold has them, even where it has only a run's report."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect
        self._cases: dict[str, dict[str, Traits]] = {}
        self._inside: list[tuple[Target, dict[str, set[str]]]] = []

    @cached_property
    def goldens(self) -> GoldenSet:
        return GoldenSet()

    def cases(self, op: str) -> dict[str, Traits]:
        if op not in self._cases:
            entries = {entry.id: entry for entry in self.goldens.entries(op)} if op in self.goldens.ops else {}
            self._cases[op] = {
                case: Traits(entry, entries[entry.invalid.control] if entry.invalid else None)
                for case, entry in sorted(entries.items())
                if self._dialect in entry.dialects
            }
        return self._cases[op]

    def is_inside(self, target: Target, case: str) -> bool:
        if case not in self.cases(op := op_of(case)):
            return False
        if (by_op := next((known for other, known in self._inside if other == target), None)) is None:
            self._inside.append((target, by_op := {}))
        if op not in by_op:
            try:
                entries = select(self.goldens, Selection(op=(op,), target=target), self._dialect).entries
            except EmptySelection:
                entries = []
            by_op[op] = {entry.id for entry in entries}
        return case in by_op[op]


class Listings:
    """Nothing is read of an op's goldens until one of its patterns is asked."""

    def __init__(self, baseline: Baseline, shipped: Shipped | None = None) -> None:
        self._baseline = baseline
        self.shipped = shipped or Shipped(baseline.header.dialect)
        self._runs: dict[str, list[Run]] = {}

    def __contains__(self, case: object) -> bool:
        return self.get(str(case)) is not None

    def get(self, case: str, inside: Target | None = None) -> Listing | None:
        """`inside` is a target that is known to hold the case."""
        if listing := self._baseline.cases.get(case):
            return listing
        patterns = self._baseline.patterns.get(op_of(case))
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
            and (not (own := run.selection.target) or own == inside or self.shipped.is_inside(own, case.id))
        ]

    def is_recorded(self, traits: Traits, inside: Target | None = None) -> bool:
        return any(run.revision >= traits.entry.revision for run in self.runs_of(traits.entry, inside))
