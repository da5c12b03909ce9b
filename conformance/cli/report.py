"""opgold report"""

import argparse

from opgold.spec.errors import InputError

from ..judging.outcome import FAILURES
from ..judging.report import Result
from ..reports.console import say, table
from ..reports.merging import merged_reports
from ..reports.terminal import print_report, summary_line
from .gate import check_report_paths, write_report_files


def run(args: argparse.Namespace) -> int:
    check_report_paths(args)
    reports = merged_reports(args.reports)
    if args.json and len(reports) > 1:
        raise InputError(f"--json holds one run, and these reports are of {len(reports)}")
    write_report_files(args, reports)
    if len(reports) == 1:
        print_report(reports[0], args.verbose)
    else:
        columns = [report.by_op() for report in reports]
        ops = sorted({op for column in columns for op in column})
        table(["op", *(r.backend for r in reports)], [[op, *(_cell(c.get(op, [])) for c in columns)] for op in ops])
        say()
        for report in reports:
            say(summary_line(report), style="green" if report.holds else "red")
    return 0 if all(report.holds for report in reports) else 1


def _cell(results: list[Result]) -> str:
    failing = sum(result.verdict in FAILURES for result in results)
    passing = f"{sum(result.verdict == 'pass' for result in results)}/{len(results)} pass"
    return "·" if not results else f"{failing} fail, {passing}" if failing else passing
