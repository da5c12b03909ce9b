"""Holds a run against a baseline."""

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection
from opgold.spec.target import Target

from ..judging.outcome import BREAKDOWNS, FAILURES, Unrepeated
from ..judging.report import Report, Result, Standing
from .baseline import Baseline, Listed, Run

_DEATHS = ("crash", "timeout")


class Standings:
    def __init__(self, baseline: Baseline, target: Target | None = None) -> None:
        """`target` is this run's. Which cases a run under another one took is not known here."""
        self.baseline, self.listed = baseline, baseline.listed()
        self._comparable = [run for run in baseline.runs if run.selection.target in (None, target)]
        self._runs: dict[str, list[Run]] = {}

    def apply(self, report: Report) -> None:
        for result in report.rows():
            self.place(result)
        for breakdown in report.unrepeated:
            self.allow(breakdown)

    def place(self, result: Result) -> None:
        listed, reason = self.listed.get(result.id, (None, ""))
        result.standing = self._standing(result, listed)
        result.reason = reason if result.standing == "known" else ""
        # Not for `accepted`: what an unchecked invalid input does is undefined, whichever way it ends.
        result.was = listed if listed in ("wrong", "error") and result.verdict in _DEATHS else None

    def allow(self, breakdown: Unrepeated) -> None:
        listed, reason = self.listed.get(breakdown.case, (None, ""))
        if listed in (breakdown.verdict, "unstable"):
            breakdown.known, breakdown.reason = True, reason
        else:
            # Which case it strikes depends on what ran before, so the allowance names none.
            allowance = self.baseline.unrepeated.get(breakdown.verdict)
            breakdown.known, breakdown.reason = bool(allowance), allowance.reason if allowance else ""

    def lists_breakdown(self, case: str) -> bool:
        return case in self.listed and self.listed[case][0] in BREAKDOWNS

    def _standing(self, result: Result, listed: Listed | None) -> Standing | None:
        if listed:
            if result.verdict == "pass":
                return None if listed == "unstable" else "fixed"
            # A memory fault is a wrong answer one day and an error the next. A refusal that turns bad is news.
            return None if listed == "unsupported" and result.verdict in FAILURES else "known"
        if result.op not in self._runs:
            self._runs[result.op] = [run for run in self._comparable if run.selection.takes_op(result.op)]
        covering = [r for r in self._runs[result.op] if r.selection.filters(result) and r.selection.in_shard(result.id)]
        if result.revision > max((run.revision for run in covering or self.baseline.runs), default=result.revision):
            return "new"
        return "regressed" if covering and result.verdict == "unsupported" else None

    def stale(self, report: Report, goldens: GoldenSet | None) -> list[str]:
        """Listed cases of the selected ops that the goldens no longer have. Without these, what the report shows."""
        selection, ran = report.selection, {result.id for result in report.results}
        absent = [case for case in self.listed if case not in ran and selection.in_shard(case)]
        if report.partial:
            return []
        if not goldens:
            return sorted(absent if selection == Selection() else set(absent).intersection(report.stale))
        ops = {op for op in {c.rpartition("-")[0] for c in absent} if selection.takes_op(op) and not selection.case}
        stored = {entry.id for op in ops.intersection(goldens.ops) for entry in goldens.entries(op)}
        return sorted(case for case in absent if case.rpartition("-")[0] in ops and case not in stored)
