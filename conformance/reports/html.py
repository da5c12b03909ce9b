"""Reports as one self-contained page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from opgold.spec.types import TYPES

from ..judging.outcome import FAILURES, VERDICTS
from ..judging.report import Diagnosis, Report, Result
from .console import printable
from .summary import baseline_lists, change, summary_line, unrepeated_groups, unrepeated_line, untested_lines

MAX_DETAILED = 5
"""Cases of one group that are shown in full. The others get a line each."""


@dataclass
class Cell:
    """The results of one op and type on one backend."""

    anchor: str
    op: str
    dtype: str
    state: str
    counts: Counter[str]
    groups: list[tuple[Diagnosis | None, list[Result]]]


def _cell(anchor: str, report: Report, results: list[Result], diagnoses: dict[str, Diagnosis]) -> Cell:
    counts = Counter[str](result.verdict for result in results)
    if any(map(report.gates, results)):
        state = "fails"
    elif counts.keys() & FAILURES:
        state = "known"
    else:
        state = "passes" if not counts["unsupported"] else "partly" if counts["pass"] else "unsupported"
    groups: dict[tuple[int, str], tuple[Diagnosis | None, list[Result]]] = {}
    for result in sorted(
        results, key=lambda r: (not report.gates(r), r.verdict == "unsupported", len("".join(r.question)))
    ):
        if result.verdict != "pass":
            diagnosis = diagnoses.get(result.id)
            groups.setdefault((id(diagnosis), result.verdict), (diagnosis, []))[1].append(result)
    return Cell(anchor, results[0].op, results[0].dtype, state, counts, list(groups.values()))


def _cells(number: int, report: Report) -> dict[tuple[str, str], Cell]:
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    grouped: dict[tuple[str, str], list[Result]] = {}
    for result in report.rows():
        grouped.setdefault((result.op, result.dtype), []).append(result)
    return {
        key: _cell(f"c{number}-{at}", report, results, diagnoses) for at, (key, results) in enumerate(grouped.items())
    }


def html(reports: Sequence[Report]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    present = {result.dtype for report in reports for result in report.results}
    order = ["float32", "int8", "uint8", "int16", "int32", "int64", *TYPES]
    page = environment.get_template("report.html.j2").render(
        backends=[(report, _cells(number, report)) for number, report in enumerate(reports)],
        ops=sorted({result.op for report in reports for result in report.results}),
        dtypes=[dtype for dtype in dict.fromkeys([*order, *sorted(present)]) if dtype in present],
        verdicts=VERDICTS,
        detailed=MAX_DETAILED,
        summary_line=summary_line,
        baseline_lists=baseline_lists,
        change=change,
        unrepeated_groups=unrepeated_groups,
        unrepeated_line=unrepeated_line,
        untested_lines=untested_lines,
    )
    return printable(page)
