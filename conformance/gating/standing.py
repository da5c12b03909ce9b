"""Holds a run against a baseline."""

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection
from opgold.spec.target import Target

from ..judging.outcome import BREAKDOWNS, FAILURES, Unrepeated
from ..judging.report import Report, Result, Standing
from .baseline import Baseline, Listed
from .listings import Listings, Shipped
from .patterns import matches, op_of, pattern_line

_DEATHS = ("crash", "timeout")


class Standings:
    def __init__(self, baseline: Baseline, target: Target | None = None, shipped: Shipped | None = None) -> None:
        """`target` is this run's."""
        self.baseline, self.listed, self._target = baseline, Listings(baseline, shipped), target

    def _listing(self, case: str) -> tuple[Listed | None, str]:
        return self.listed.get(case, self._target) or (None, "")

    def apply(self, report: Report) -> None:
        for result in report.rows():
            self.place(result)
        for breakdown in report.unrepeated:
            self.allow(breakdown)

    def place(self, result: Result) -> None:
        listed, reason = self._listing(result.id)
        result.standing = self._standing(result, listed)
        result.reason = reason if result.standing == "known" else ""
        # Not for `accepted`: what an unchecked invalid input does is undefined, whichever way it ends.
        result.was = listed if listed in ("wrong", "error") and result.verdict in _DEATHS else None

    def allow(self, breakdown: Unrepeated) -> None:
        listed, reason = self._listing(breakdown.case)
        if listed in (breakdown.verdict, "unstable"):
            breakdown.known, breakdown.reason = True, reason
        else:
            # Which case it strikes depends on what ran before, so the allowance names none.
            allowance = self.baseline.header.unrepeated.get(breakdown.verdict)
            breakdown.known, breakdown.reason = bool(allowance), allowance.reason if allowance else ""

    def lists_breakdown(self, case: str) -> bool:
        return self._listing(case)[0] in BREAKDOWNS

    def _standing(self, result: Result, listed: Listed | None) -> Standing | None:
        if listed:
            if result.verdict == "pass":
                return None if listed == "unstable" else "fixed"
            # A memory fault is a wrong answer one day and an error the next. A refusal that turns bad is news.
            return None if listed == "unsupported" and result.verdict in FAILURES else "known"
        covering = self.listed.runs_of(result, self._target)
        if result.revision > max((r.revision for r in covering or self.baseline.header.runs), default=result.revision):
            return "new"
        return "regressed" if covering and result.verdict == "unsupported" else None

    def stale(self, report: Report, goldens: GoldenSet | None) -> list[str]:
        """Listed cases of the selected ops that the goldens no longer have. Without these, what the report shows."""
        selection, ran = report.selection, {result.id for result in report.results}
        absent = [case for case in self.baseline.cases if case not in ran and selection.in_shard(case)]
        if report.partial:
            return []
        if not goldens:
            return sorted(absent if selection == Selection() else set(absent).intersection(report.stale))
        ops = {op for op in {*map(op_of, absent)} if selection.takes_op(op) and not selection.case}
        stored = {entry.id for op in ops.intersection(goldens.ops) for entry in goldens.entries(op)}
        return sorted(case for case in absent if op_of(case) in ops and case not in stored)

    def idle_patterns(self, report: Report) -> list[str]:
        """Those of the ops that ran which describe no case: mistyped, or left behind by the corpus."""
        ran, shipped = {result.op for result in report.results}, self.listed.shipped
        return [
            pattern_line([op], pattern)
            for op, patterns in self.baseline.patterns.items()
            if op in ran or op not in shipped.goldens.ops
            for pattern, listing in patterns
            if (pattern, listing) not in self.listed.patterns_of(op)
            or not any(matches(pattern, traits) for traits in shipped.cases(op).values())
        ]
