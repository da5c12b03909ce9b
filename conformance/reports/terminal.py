"""A report as the terminal shows it."""

from collections import Counter
from collections.abc import Sequence

from ..judging.outcome import FAILURES, VERDICTS
from ..judging.report import Diagnosis, Report, Result
from .console import heading, say, table

MAX_SHOWN = 12
"""Failures shown in full, over all ops."""
MAX_LISTED = 10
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
    _print_baseline(report, verbose)
    for note in report.notes:
        say(note, style="yellow")
    say(summary_line(report), style="bold green" if report.holds else "bold red")


def summary_line(report: Report) -> str:
    counts, failing = report.counts(), sum(map(report.gates, report.results))
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict])
    if report.holds:
        verdict = "The gate holds."
    else:
        verdict = f"{failing:,} fail the gate." if failing else "No case passed, so the gate fails."
    return f"{report.backend}, {len(report.results):,} cases: {tally}. {verdict}"


def failure_groups(report: Report) -> list[tuple[Diagnosis | None, list[Result]]]:
    """The results that fail the gate, by diagnosis, each group's smallest case first."""
    failing = {result.id: result for result in report.results if report.gates(result)}
    groups: list[tuple[Diagnosis | None, list[Result]]] = []
    for diagnosis in report.diagnoses:
        if members := [failing.pop(case) for case in diagnosis.cases if case in failing]:
            groups.append((diagnosis, members))
    rest: dict[tuple[str, str], list[Result]] = {}
    for result in failing.values():
        rest.setdefault((result.op, result.verdict), []).append(result)
    groups += [(None, members) for members in rest.values()]
    for _, members in groups:
        members.sort(key=lambda result: (result.tier != "core", len("".join(result.question))))
    return sorted(groups, key=lambda group: group[1][0].op)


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
    regressed = ", and passed in the baseline" if result.standing == "regressed" else ""
    say(f"  {result.id} ({result.tier}) is {result.verdict}{regressed}: {result.detail}", style="red")
    for line in result.question:
        say(f"    {line}")
    for line in result.log.splitlines()[-LOG_LINES:]:
        say(f"    | {line[:300]}", style="dim")
    say(f"    rerun: {report.rerun} --case {result.id}")


def baseline_lists(report: Report) -> dict[str, list[str]]:
    """What a team should look at although it does not fail the gate."""
    new = [result for result in report.results if result.standing == "new"]
    gated = "" if report.strict else "; --strict gates on them"
    lists = {
        "fixed since the baseline": [result.id for result in report.results if result.standing == "fixed"],
        "stale in the baseline: their cases are gone": report.stale,
        f"new since the baseline, and failing{gated}": [f"{r.id} ({r.verdict})" for r in new if r.verdict in FAILURES],
        "new since the baseline, and not failing": [result.id for result in new if result.verdict not in FAILURES],
    }
    return {title: cases for title, cases in lists.items() if cases}


def _print_baseline(report: Report, verbose: bool) -> None:
    if known := sum(result.standing == "known" for result in report.results):
        say(f"{known:,} known from {report.baseline}")
    for title, cases in baseline_lists(report).items():
        say(f"{len(cases):,} {title}: {shortened(cases, None if verbose else MAX_LISTED)}")


def shortened(names: Sequence[str], most: int | None = MAX_LISTED) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if most and len(names) > most else "")
