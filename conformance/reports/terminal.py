"""A report as the terminal shows it."""

from collections import Counter

from ..judging.outcome import FAILURES, VERDICTS
from ..judging.report import Report, Result
from .console import heading, say, table
from .summary import (
    MAX_LISTED,
    baseline_lists,
    change,
    failure_groups,
    shortened,
    summary_line,
    unrepeated_groups,
    unrepeated_line,
    untested_lines,
)

MAX_SHOWN = 12
"""Failures shown in full, over all ops."""
LOG_LINES = 6


def print_report(report: Report, verbose: bool = False) -> None:
    counts = report.counts()
    columns = [verdict for verdict in VERDICTS if counts[verdict] or verdict == "pass"]
    rows = []
    for op, results in report.by_op().items():
        own = Counter(result.verdict for result in results)
        mark = "FAIL" if any(map(report.gates, results)) else "known" if own.keys() & FAILURES else ""
        rows.append([op, *(str(own[verdict] or "·") for verdict in columns), mark])
    table(["op", *columns, ""], rows)
    _print_failures(report, verbose)
    _print_unrepeated(report, verbose)
    if verbose:
        quiet = {result.id for result in report.results if not report.gates(result)}
        for diagnosis in report.diagnoses:
            if diagnosis.pattern and quiet.issuperset(diagnosis.cases):
                say(f"{diagnosis.op}: {diagnosis.pattern}")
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


def _print_failures(report: Report, verbose: bool) -> None:
    groups = failure_groups(report)
    for found, members in groups if verbose else groups[:MAX_SHOWN]:
        tally = Counter(result.verdict for result in members)
        heading(f"{members[0].op}: {', '.join(f'{count} {verdict}' for verdict, count in tally.items())}")
        for sentence in found.sentences() if found else ():
            say(f"  {sentence}", style="bold")
        for result in members if verbose else members[:1]:
            _print_failure(report, result)
    if not verbose and sum(len(members) for _, members in groups) > min(len(groups), MAX_SHOWN):
        hidden = f", for {MAX_SHOWN} of {len(groups)} groups" if len(groups) > MAX_SHOWN else ""
        say(f"\nThe smallest case of each group is shown{hidden}. --verbose and --html have them all.")


def _print_failure(report: Report, result: Result) -> None:
    say(f"  {result.id} ({result.tier}) is {result.verdict}{change(report, result)}: {result.detail}", style="red")
    for line in result.question:
        say(f"    {line}")
    _print_log(result.log)
    say(f"    rerun: {report.rerun_of(result)}")


def _print_log(log: str) -> None:
    for line in log.splitlines()[-LOG_LINES:]:
        say(f"    | {line[:300]}", style="dim")


def _print_unrepeated(report: Report, verbose: bool) -> None:
    for title, members in unrepeated_groups(report).items():
        heading(title)
        for breakdown in members if verbose else [] if members[0].known else members[:1]:
            say(f"  {unrepeated_line(breakdown)}", style=None if breakdown.known else "red")
            _print_log(breakdown.log)


def _print_baseline(report: Report, verbose: bool) -> None:
    if known := sum(result.standing == "known" for result in report.rows()):
        say(f"{known:,} known from {report.baseline}")
    for title, cases in baseline_lists(report).items():
        say(f"{len(cases):,} {title}: {shortened(cases, None if verbose else MAX_LISTED)}")
