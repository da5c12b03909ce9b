"""A report as the terminal shows it."""

from ..judging.report import Report, Result
from .console import say, table
from .findings import Listed, failure_line, listed, op_table, remainder
from .summary import (
    MAX_LISTED,
    baseline_lists,
    counted,
    shortened,
    summary_line,
    unrepeated_groups,
    unrepeated_line,
    untested_lines,
)

MAX_SHOWN = 10
MAX_IN_FULL = 4
"""More findings than this get seven lines each at most, so that the whole report fits two screens."""
BRIEF_NOTES = 3
MAX_NOTES = 8
WIDTH = 120
LOG_LINES = 6


def print_report(report: Report, verbose: bool = False) -> None:
    _print_findings(report, verbose)
    _print_unrepeated(report, verbose)
    if verbose:
        failures = {result.id for result in report.failures()}
        for diagnosis in report.diagnoses:
            if diagnosis.pattern and failures.isdisjoint(diagnosis.cases):
                say(f"{diagnosis.op}: {diagnosis.pattern}")
    table(*op_table(report, verbose))
    say()
    layers = [result for result in report.results if result.layer and result.verdict != "pass"]
    # "layer 9 (…" is shorter up to its name than "layer 10 (…".
    for result in sorted(layers, key=lambda result: (result.layer.find("("), result.layer)):
        say(f"{result.layer}: {result.op} is {result.verdict}", style="red" if report.gates(result) else None)
    for line in untested_lines(report, verbose):
        say(line, style="red" if report.strict else "yellow")
    _print_baseline(report, verbose)
    for note in report.notes:
        say(note, style="yellow")
    say(summary_line(report), style="bold green" if report.holds else "bold red")


def print_headlines(report: Report) -> None:
    """For one of several runs that stand side by side."""
    if gating := [each for each in listed(report) if each.finding.gates]:
        say(f"{report.backend}: {counted(len(gating), 'finding')}", style="bold")
        for each in gating[:MAX_SHOWN]:
            say(_clipped(f"{each.number:2}. {each.finding.summary}", WIDTH))
        say()


def print_causes(report: Report) -> None:
    """For a search, whose cases have been shown as they came."""
    every = listed(report)
    if not every:
        return
    say("\nBy cause, the most harmful first:")
    for each in every[:MAX_SHOWN]:
        say(f"{each.number:2}. {each.finding.summary}", style="bold")
        for line in (*each.finding.notes[:BRIEF_NOTES], shortened(each.finding.cases, 3)):
            say(f"    {line}")
    for line in (*remainder(every[MAX_SHOWN:]), ""):
        say(line)


def _print_findings(report: Report, verbose: bool) -> None:
    # The last line says why a run was cut short, and the cases that it did not reach tell nothing more.
    every = [each for each in listed(report) if not (report.stopped and each.finding.harm == "missing")]
    gating = [each for each in every if each.finding.gates]
    shown = every if verbose else gating[:MAX_SHOWN]
    if not shown:
        return
    if len(gating) > 1:
        say(f"{len(gating):,} findings fail the gate. The most harmful comes first.\n", style="bold")
    brief = not verbose and len(shown) > MAX_IN_FULL
    for each in shown:
        _print_brief(report, each) if brief else _print_in_full(report, each, verbose)
    if not verbose and (brief or len(shown) < sum(len(each.results) for each in gating)):
        for line in remainder(gating[MAX_SHOWN:]):
            say(line)
        if brief:
            say(f"To see one case in full: {report.rerun_of(shown[0].results[0])}")
        say("--verbose and --html have every finding and case.\n")


def _print_brief(report: Report, each: Listed) -> None:
    say(_clipped(f"{each.number:2}. {each.finding.summary}", 2 * WIDTH), style="bold")
    lines = [each.tally, *each.finding.notes[: BRIEF_NOTES - (len(each.finding.summary) + 4 > WIDTH)]]
    for line in lines:
        say(f"    {_clipped(line, WIDTH - 4)}")
    say(f"    {_clipped(failure_line(report, each.results[0]), WIDTH - 4)}\n", style="red")


def _clipped(text: str, width: int) -> str:
    line = text.replace("\n", " ")
    return line if len(line) <= width else f"{line[: width - 1]}…"


def _print_in_full(report: Report, each: Listed, verbose: bool) -> None:
    gates = each.finding.gates
    say(f"{each.number:2}. {each.finding.summary}", style="bold")
    for line in (each.tally + ("" if gates else "; not gated"), *each.finding.notes[: None if verbose else MAX_NOTES]):
        say(f"    {line}")
    for result in [] if not gates else each.results if verbose else each.results[:1]:
        _print_failure(report, result)
    say()


def _print_failure(report: Report, result: Result) -> None:
    say(f"    {failure_line(report, result)}", style="red")
    for line in result.question:
        say(f"      {line}")
    _print_log(result.log)
    say(f"      rerun: {report.rerun_of(result)}")


def _print_log(log: str) -> None:
    for line in log.splitlines()[-LOG_LINES:]:
        say(f"      | {line[:300]}", style="dim")


def _print_unrepeated(report: Report, verbose: bool) -> None:
    for title, members in unrepeated_groups(report).items():
        say(title, style="bold")
        for breakdown in members if verbose else [] if members[0].known else members[:1]:
            say(f"    {unrepeated_line(breakdown)}", style=None if breakdown.known else "red")
            _print_log(breakdown.log)
        say()


def _print_baseline(report: Report, verbose: bool) -> None:
    if known := sum(result.standing == "known" for result in report.rows()):
        say(f"{known:,} known from {report.baseline}")
    for title, cases in baseline_lists(report).items():
        say(f"{len(cases):,} {title}: {shortened(cases, None if verbose else MAX_LISTED)}")
