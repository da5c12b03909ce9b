"""Holds a run against a baseline."""

from opgold.goldens.reader import GoldenSet

from ..judging.outcome import FAILURES
from ..judging.report import Report, Result, Standing
from .baseline import Baseline, Listed, Run


def apply_baseline(baseline: Baseline, name: str, report: Report, goldens: GoldenSet) -> None:
    """Sets each result's standing, and the report's stale entries."""
    listed = baseline.listed()
    report.baseline, report.stale = name, stale_cases(baseline, report, goldens)
    for op, results in report.by_op().items():
        runs = [run for run in baseline.runs if run.selection.takes_op(op)]
        for result in results:
            verdict, reason = listed.get(result.id, (None, ""))
            result.standing = standing(result, verdict, runs, baseline)
            result.reason = reason if result.standing == "known" else ""


def standing(result: Result, listed: Listed | None, runs: list[Run], baseline: Baseline) -> Standing | None:
    if listed:
        if result.verdict == "pass":
            return "fixed"
        # A memory fault is a wrong answer one day and a crash the next. Only a refusal that turns bad is news.
        return None if listed == "unsupported" and result.verdict in FAILURES else "known"
    covering = [run for run in runs if run.selection.filters(result) and run.selection.in_shard(result.id)]
    if result.revision > max((run.revision for run in covering or baseline.runs), default=result.revision):
        return "new"
    return "regressed" if covering and result.verdict == "unsupported" else None


def stale_cases(baseline: Baseline, report: Report, goldens: GoldenSet) -> list[str]:
    """Listed cases of the selected ops that the goldens no longer have."""
    selection, ran = report.selection, {result.id for result in report.results}
    absent = [case for case in baseline.listed() if case not in ran and selection.in_shard(case)]
    ops = {op for op in {case.rpartition("-")[0] for case in absent} if selection.takes_op(op) and not selection.case}
    stored = {entry.id for op in ops.intersection(goldens.ops) for entry in goldens.entries(op)}
    return sorted(case for case in absent if case.rpartition("-")[0] in ops and case not in stored)
