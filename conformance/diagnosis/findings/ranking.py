"""A report's findings: what fails the gate first, and then the most harmful."""

from ...judging.report import Finding, Report
from .harm import Scales, harm_of, telling_first
from .merging import Cause, causes_of

MAX_NAMED = 4


def findings_of(report: Report) -> list[Finding]:
    """It reads the report alone, so merged shards and an earlier release's reports have findings too."""
    failures, scales = report.failures(), Scales(report)
    findings = []
    for gates in (True, False):
        causes = causes_of(report, [result for result in failures if report.gates(result) == gates])
        findings += [_finding(cause, gates) for cause in sorted(causes, key=lambda cause: scales.rank(cause.results))]
    return findings


def _finding(cause: Cause, gates: bool) -> Finding:
    results = sorted(cause.results, key=telling_first)
    ops = tuple(dict.fromkeys(result.op for result in results))
    named = ", ".join(ops) if len(ops) <= MAX_NAMED else f"{len(ops)} ops"
    cases = tuple(result.id for result in results)
    return Finding(f"{named}: {cause.text}", ops, cases, cause.text, harm_of(results[0]), gates)
