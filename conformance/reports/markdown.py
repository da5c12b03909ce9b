"""Reports as a short Markdown summary, for a CI job's page."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..judging.report import Report
from .console import printable
from .findings import failure_line, listed, op_table, remainder
from .statement import statement
from .summary import baseline_lists, shortened, summary_line, unrepeated_groups, unrepeated_line, untested_lines

MAX_IN_FULL = 10
MAX_NOTES = 6
MAX_SHOWN = 30


def as_text(text: str) -> str:
    """On one line, with whatever Markdown or HTML would act on escaped."""
    line = " ".join(printable(text).split())
    return re.sub(r"[\\`*_\[\]|~#!$@:]", lambda found: f"\\{found[0]}", line).replace("&", "&amp;").replace("<", "&lt;")


def markdown(reports: Sequence[Report]) -> str:
    return "\n".join(line for report in reports for line in _section(report))


def _section(report: Report) -> Iterator[str]:
    yield from (f"### {'✅' if report.holds else '❌'} {as_text(summary_line(report))}", "")
    yield from _findings(report)
    if facts := statement(report):
        yield from (_row(["Conformance statement", ""]), "|---|---|", *map(_row, facts.items()), "")
    if any(finding.gates for finding in report.findings):
        header, rows = op_table(report)
        yield from (_row(header), f"|---|{'---:|' * (len(header) - 1)}", *map(_row, rows), "")
    for title, breakdowns in unrepeated_groups(report).items():
        yield from (f"- {as_text(title)}", f"  - {as_text(unrepeated_line(breakdowns[0]))}")
    for title, cases in baseline_lists(report).items():
        yield f"- {len(cases):,} {title}: {as_text(shortened(cases))}"
    yield from (f"- {as_text(note)}" for note in (*untested_lines(report), *report.notes))
    yield ""


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(as_text, cells))} |"


def _findings(report: Report) -> Iterator[str]:
    gating = [each for each in listed(report) if each.finding.gates]
    for each in gating[:MAX_SHOWN]:
        yield f"{each.number}. **{as_text(each.finding.summary)}** ({each.tally})"
        if each.number <= MAX_IN_FULL:
            lines = (*each.finding.notes[:MAX_NOTES], failure_line(report, each.results[0])[:400])
            yield from (f"    - {as_text(line)}" for line in lines)
    if gating:
        yield ""
    if rest := remainder(gating[MAX_SHOWN:]):
        yield from (*(f"- {line}" for line in rest), "")
