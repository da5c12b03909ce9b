"""What every kind of report says of a run, as plain text."""

from collections import Counter
from collections.abc import Sequence

from ..judging.outcome import VERDICTS, Unrepeated
from ..judging.report import Report, Result, Untested

MAX_LISTED = 10
MAX_APART = 3
"""Untested layers with one reason that get a line each."""


def summary_line(report: Report) -> str:
    counts = report.counts()
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict])
    if controls := sum(control.verdict != "pass" for control in report.controls):
        tally += f"; {counted(controls, 'control')} broke down"
    for verdict, count in Counter(breakdown.verdict for breakdown in report.unrepeated).items():
        tally += f"; {counted(count, f'unrepeated {verdict}')}"
    if report.untested:
        tally += f"; {counted(len(report.untested), 'layer')} untested"
    return f"{report.backend}, {len(report.results):,} cases: {tally}. {_conclusion(report)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('sh') else 's'}"


def _conclusion(report: Report) -> str:
    if report.holds:
        return "The gate holds."
    if report.stopped:
        return f"The run is not complete, so the gate fails: {report.stopped}."
    if failing := sum(map(report.gates, report.rows())) + sum(not each.known for each in report.unrepeated):
        return f"{failing:,} fail the gate."
    if not report.counts()["pass"]:
        return "No case passed, so the gate fails."
    return "Untested layers fail the gate under --strict."


def change(report: Report, result: Result) -> str:
    """The end of "it is VERDICT", where that alone does not say why it fails the gate."""
    if result.was:
        return f", and was {result.was} in the baseline"
    if result.promised and result.standing != "regressed":
        return ", though it is inside the target"
    if result.standing == "regressed":
        return ", and passed in the baseline"
    return ", as a control" if any(result is control for control in report.controls) else ""


def unrepeated_groups(report: Report) -> dict[str, list[Unrepeated]]:
    """By title. In each, the one with the fewest cases before it comes first."""
    groups: dict[tuple[bool, str, str], list[Unrepeated]] = {}
    for breakdown in sorted(report.unrepeated, key=lambda each: (each.known, len(each.after))):
        groups.setdefault((breakdown.known, breakdown.verdict, breakdown.reason), []).append(breakdown)
    return {
        f"{counted(len(members), verdict)} did not recur in a fresh process"
        + (
            f"; known: {reason or 'no reason given'}" if known else ". An earlier case may have corrupted memory."
        ): members
        for (known, verdict, reason), members in groups.items()
    }


def unrepeated_line(breakdown: Unrepeated) -> str:
    hidden = f"{len(breakdown.after) - MAX_LISTED:,} others and " if len(breakdown.after) > MAX_LISTED else ""
    after = f", after {hidden}{', '.join(breakdown.after[-MAX_LISTED:])}" if breakdown.after else ""
    return f"During {breakdown.case}{after}: {breakdown.detail}"


def untested_lines(report: Report, verbose: bool = False) -> list[str]:
    groups: dict[tuple[str, str], list[Untested]] = {}
    for layer in report.untested:
        groups.setdefault((layer.op, layer.reason), []).append(layer)
    lines = []
    for (op, reason), layers in groups.items():
        if verbose or len(layers) <= MAX_APART:
            lines += [f"Not tested: {layer.layer}: {reason}" for layer in layers]
        else:
            names = shortened([layer.layer for layer in layers], MAX_APART)
            lines.append(f"Not tested: {len(layers):,} layers of {op}: {reason.rstrip('.')}. They are {names}")
    return lines


def baseline_lists(report: Report) -> dict[str, list[str]]:
    """What a team should look at although it does not fail the gate."""
    new = [result for result in report.rows() if result.standing == "new"]
    gated = "" if report.strict else "; --strict gates on them"
    lists = {
        "fixed since the baseline": [result.id for result in report.rows() if result.standing == "fixed"],
        f"known, but worse now{gated}": [f"{r.id} ({r.was}, now {r.verdict})" for r in report.rows() if r.was],
        "stale in the baseline: their cases are gone": report.stale,
        f"new since the baseline, and failing{gated}": [f"{r.id} ({r.verdict})" for r in new if r.fails],
        "new since the baseline, and not failing": [result.id for result in new if not result.fails],
    }
    return {title: cases for title, cases in lists.items() if cases}


def shortened(names: Sequence[str], most: int | None = MAX_LISTED) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if most and len(names) > most else "")
