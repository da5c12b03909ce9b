"""opgold report"""

import argparse

from opgold.spec.errors import InputError

from ..gating.gate import Gate
from ..gating.merging import difference, merged_reports
from ..judging.outcome import FAILURES
from ..judging.report import Report, Result
from ..reports.console import say, table
from ..reports.summary import summary_line
from ..reports.terminal import print_headlines, print_report
from . import options
from .concluding import publish, report_files


def run(args: argparse.Namespace) -> int:
    policy, files = options.policy_of(args), report_files(args, args.reports)
    reports = merged_reports(args.reports)
    first, *others = reports
    if args.json and others:
        raise InputError(f"--json holds one run, and these reports are of {len(reports)}")
    for other in others if policy.update else ():
        if differing := difference(first, other):
            raise InputError(f"--update-baseline takes the runs of one check, and these differ in their {differing}")
    gates = [Gate.over(report, policy) for report in reports]
    for gate, report in zip(gates, reports):
        gate.hold(report)
    record = (lambda: gates[0].record(first, others)) if policy.update else None
    return publish(
        reports, files, record, lambda: _side_by_side(reports) if others else print_report(first, args.verbose)
    )


def _side_by_side(reports: list[Report]) -> None:
    for report in reports:
        print_headlines(report)
    columns = [report.by_op() for report in reports]
    ops = sorted({op for column in columns for op in column})
    table(["op", *(r.backend for r in reports)], [[op, *(_cell(c.get(op, [])) for c in columns)] for op in ops])
    say()
    for report in reports:
        for note in report.notes:
            say(f"{report.backend}: {note}", style="yellow")
        say(summary_line(report), style="green" if report.holds else "red")


def _cell(results: list[Result]) -> str:
    failing = sum(result.verdict in FAILURES for result in results)
    passing = f"{sum(result.verdict == 'pass' for result in results)}/{len(results)} pass"
    return "·" if not results else f"{failing} fail, {passing}" if failing else passing
