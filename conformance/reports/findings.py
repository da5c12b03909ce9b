"""What every kind of report says of the findings and the ops, as plain text."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..judging.outcome import VERDICTS
from ..judging.report import Finding, Harm, Report, Result
from .summary import change, counted

MAX_OPS = 8

HARM_TITLES: dict[Harm, str] = {
    "wrong": "wrong answers on ordinary cases",
    "broken": "breakdowns on ordinary cases",
    "refused": "refusals of ordinary cases",
    "valid": "failures on valid cases",
    "edge": "failures on edge cases",
    "invalid": "unchecked invalid input",
    "missing": "cases without an answer",
}


class Listed(NamedTuple):
    number: int
    finding: Finding
    results: list[Result]

    @property
    def tally(self) -> str:
        excused = "; as in TFLite, which the target accepts" * all(result.excused for result in self.results)
        return f"{HARM_TITLES[self.finding.harm]}: {tally(self.results)}{excused}"


def listed(report: Report) -> list[Listed]:
    failures = {result.id: result for result in report.failures()} if report.findings else {}
    return [Listed(at, each, [failures[case] for case in each.cases]) for at, each in enumerate(report.findings, 1)]


def tally(results: Sequence[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict])


def failure_line(report: Report, result: Result) -> str:
    layer = f", {result.layer}," if result.layer else ""
    return f"{result.id}{layer} is {result.verdict}{change(report, result)}: {result.detail}"


def remainder(hidden: Sequence[Listed]) -> list[str]:
    """A line for each kind of harm."""
    by_harm: dict[Harm, list[Listed]] = {}
    for each in hidden:
        by_harm.setdefault(each.finding.harm, []).append(each)
    return [
        f"{counted(len(own), 'more finding')} of {HARM_TITLES[harm]}:"
        f" {tally([result for each in own for result in each.results])}"
        for harm, own in by_harm.items()
    ]


def leading_ops(report: Report) -> list[str]:
    """Those of the first findings that fail the gate."""
    gating = [finding.ops for finding in report.findings if finding.gates]
    return [*dict.fromkeys([*(ops[0] for ops in gating), *(op for ops in gating for op in ops)])][:MAX_OPS]


def op_table(report: Report, whole: bool = False) -> tuple[list[str], list[list[str]]]:
    """A header and rows. Of many ops, only those of the first findings get a row of their own."""
    counts, groups = report.counts(), report.by_op()
    columns = [verdict for verdict in VERDICTS if counts[verdict] or verdict == "pass"]
    if not whole and len(groups) > MAX_OPS + 1:
        first = leading_ops(report)
        others = [result for op, results in groups.items() if op not in first for result in results]
        label = f"{len(groups) - len(first)} {'other ops' if first else 'ops'}"
        groups = {op: groups[op] for op in first} | {label: others}
    rows = []
    for op, results in groups.items():
        own = Counter(result.verdict for result in results)
        failures = [] if own["pass"] == len(results) else [result for result in results if result.is_failure]
        mark = "FAIL" if any(map(report.gates, failures)) else "known" if failures else ""
        rows.append([op, *(f"{own[verdict]:,}" if own[verdict] else "·" for verdict in columns), mark])
    return ["op", *columns, ""], rows
