"""Reports as one self-contained page."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from opgold.spec.types import TYPES

from ..diagnosis.findings.harm import harm_of
from ..diagnosis.findings.symptoms import message
from ..judging.report import HARMS, Report, Result
from . import summary
from .console import printable
from .findings import HARM_TITLES, leading_ops, listed, tally
from .maps import drawing, gallery
from .statement import conforms, statement

FEW_FAILURES = 300
MAX_DETAILED = 3
"""Cases of one op, type and tier that are shown in full, where failures are few. Otherwise one is."""
MAX_LINES = 12
"""Further cases that have their message. The rest have only their ids."""
MAX_ROWS = 20

_FOLDER = Path(__file__).parent
_TIERS = ("core", "edge", "invalid")


class Cell(NamedTuple):
    """The results of one op and type on one backend."""

    colour: str
    passes: int
    total: int
    title: str


class Refusal(NamedTuple):
    """Unsupported cases that were never promised, of one op and for one reason."""

    results: list[Result]
    sentences: list[str]


def colour(result: Result, gates: bool) -> str:
    """Classes of the page's style: what went wrong, and whether it should catch the eye."""
    if not gates:
        return "known"
    if result.tier == "invalid":
        return "unchecked"
    kind = {"wrong": "wrong", "unsupported": "refused", "missing": "known"}.get(result.verdict, "broken")
    return f"{kind} grave" if harm_of(result) in HARMS[:3] else kind


def slices(results: Sequence[Result]) -> dict[tuple[str, str, str], list[Result]]:
    """By all that the page can filter on."""
    parts: dict[tuple[str, str, str], list[Result]] = {}
    for result in results:
        parts.setdefault((result.op, result.dtype, result.tier), []).append(result)
    return parts


def _cell(report: Report, results: list[Result]) -> Cell:
    passes = sum(result.verdict == "pass" for result in results)
    if failures := [result for result in results if result.is_failure]:
        worst = min(failures, key=lambda r: (not report.gates(r), HARMS.index(harm_of(r)), r.verdict != "wrong"))
        state = colour(worst, report.gates(worst))
    else:
        state = "passes" if passes == len(results) else "partly" if passes else "unsupported"
    return Cell(state, passes, len(results), tally(results))


def _cells(report: Report) -> dict[tuple[str, str], Cell]:
    grouped: dict[tuple[str, str], list[Result]] = {}
    for result in report.rows():
        grouped.setdefault((result.op, result.dtype), []).append(result)
    return {place: _cell(report, results) for place, results in grouped.items()}


def _refusals(report: Report) -> list[Refusal]:
    diagnoses = {case: diagnosis for diagnosis in report.diagnoses for case in diagnosis.cases}
    grouped: dict[tuple[str, str, int], Refusal] = {}
    for result in report.results:
        if result.verdict == "unsupported" and not result.is_failure:
            diagnosis = diagnoses.get(result.id)
            key = result.op, message(result, result.detail), id(diagnosis)
            if key not in grouped:
                grouped[key] = Refusal([], diagnosis.sentences() if diagnosis else [])
            grouped[key].results.append(result)
    return sorted(grouped.values(), key=lambda refusal: (refusal.results[0].op, -len(refusal.results)))


def html(reports: Sequence[Report]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    rows = [result for report in reports for result in report.rows()]
    present = {result.dtype for result in rows}
    order = ["float32", "int8", "uint8", "int16", "int32", "int64", *TYPES]
    script = (_FOLDER / "page/filters.js").read_text()
    ops = sorted({result.op for result in rows})
    page = environment.get_template("page/report.html.j2").render(
        backends=[(report, listed(report), _cells(report), _refusals(report)) for report in reports],
        ops=ops,
        # Where there are findings, the table waits behind them.
        leading=[op for report in reports for op in leading_ops(report)] if len(ops) > MAX_ROWS else [],
        dtypes=[dtype for dtype in dict.fromkeys([*order, *sorted(present)]) if dtype in present],
        tiers=[tier for tier in _TIERS if any(result.tier == tier for result in rows)],
        detailed=MAX_DETAILED if sum(result.is_failure for result in rows) <= FEW_FAILURES else 1,
        lines=MAX_LINES,
        script=script,
        # The page's policy lets no other script run.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        titles=HARM_TITLES,
        summary=summary,
        **{helper.__name__: helper for helper in (colour, conforms, drawing, gallery, slices, statement, tally)},
    )
    return printable(page)
