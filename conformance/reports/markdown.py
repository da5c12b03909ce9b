"""Reports as a short Markdown summary, for a CI job's page."""

import re
from collections import Counter
from collections.abc import Sequence

from ..judging.outcome import VERDICTS
from ..judging.report import Report
from .console import printable
from .summary import (
    baseline_lists,
    change,
    failure_groups,
    shortened,
    summary_line,
    unrepeated_groups,
    unrepeated_line,
    untested_lines,
)

MAX_GROUPS = 30


def as_text(text: str) -> str:
    """On one line, with whatever Markdown or HTML would act on escaped."""
    line = " ".join(printable(text).split())
    return re.sub(r"[\\`*_\[\]|~#!$@:]", lambda found: f"\\{found[0]}", line).replace("&", "&amp;").replace("<", "&lt;")


def markdown(reports: Sequence[Report]) -> str:
    return "\n".join(line for report in reports for line in _section(report))


def _section(report: Report) -> list[str]:
    lines = [f"### {'✅' if report.holds else '❌'} {as_text(summary_line(report))}", ""]
    counts = report.counts()
    columns = [verdict for verdict in VERDICTS if counts[verdict]]
    failing = {op: results for op, results in report.by_op().items() if any(map(report.gates, results))}
    if failing:
        lines += [f"| op | {' | '.join(columns)} |", f"|---|{'---:|' * len(columns)}"]
        for op, results in failing.items():
            own = Counter(result.verdict for result in results)
            lines.append(f"| {as_text(op)} | {' | '.join(str(own[verdict]) for verdict in columns)} |")
        lines.append("")
    groups = failure_groups(report)
    for diagnosis, members in groups[:MAX_GROUPS]:
        first = members[0]
        like = as_text(f"{first.id}, {first.verdict}{change(report, first)}: {first.detail[:300]}")
        lines.append(f"- **{as_text(first.op)}**, {len(members)} like {like}")
        lines += [f"  - {as_text(sentence)}" for sentence in (diagnosis.sentences() if diagnosis else ())]
    if len(groups) > MAX_GROUPS:
        lines.append(f"- and {len(groups) - MAX_GROUPS} more groups")
    for title, breakdowns in unrepeated_groups(report).items():
        lines += [f"- {as_text(title)}", f"  - {as_text(unrepeated_line(breakdowns[0]))}"]
    lines += [
        f"- {len(cases):,} {title}: {as_text(shortened(cases))}" for title, cases in baseline_lists(report).items()
    ]
    return [*lines, *(f"- {as_text(note)}" for note in (*untested_lines(report), *report.notes)), ""]
