"""What `check` and `verify` do with outcomes: diagnose them, hold them against a baseline, and report."""

import argparse
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from opgold.goldens.atomic import write_atomically
from opgold.goldens.reader import Entry, GoldenSet
from opgold.goldens.selection import Selected
from opgold.spec.errors import InputError

from ..judging.outcome import FAILURES, Outcome
from ..judging.report import Report, result_of
from ..reports.console import progress, say
from ..reports.terminal import print_report
from ..running.session import settled
from . import options


class Gate:
    """Made before the run, so that a bad baseline or report path is found out at once."""

    def __init__(self, args: argparse.Namespace, backend: str, rerun: str) -> None:
        self.args, self.backend, self.rerun = args, backend, rerun
        if args.update_baseline and not args.baseline:
            raise InputError("--update-baseline needs --baseline FILE")
        check_report_paths(args)
        self.baseline = None
        if args.baseline:
            from ..gating.baseline import open_baseline

            self.baseline = open_baseline(
                args.baseline, args.profile, args.rounding, args.dialect, args.update_baseline
            )

    def conclude(
        self, goldens: GoldenSet, selected: Selected, outcomes: Mapping[str, Outcome], notes: Sequence[str]
    ) -> int:
        """`outcomes` holds the controls' too. Returns the exit status."""
        args, final = self.args, settled(selected.entries, outcomes)
        report = Report(
            backend=self.backend,
            profile=args.profile,
            rounding=args.rounding,
            dialect=args.dialect,
            revision=goldens.revision,
            selection=options.selection_of(args),
            rerun=self.rerun,
            strict=args.strict,
            notes=[*notes],
            results=[result_of(entry, final[entry.id]) for entry in selected.entries],
        )
        if selected.faults:
            kept, total = selected.faults
            report.notes.append(f"With --max-cases, these cases catch {kept:,} of the {total:,} faults that all do.")
        if self.baseline:
            from ..gating.standing import apply_baseline

            apply_baseline(self.baseline, str(args.baseline), report, goldens)
        self._explain(report, selected.entries, {**outcomes, **final})
        if self.baseline and args.update_baseline:
            from ..gating.updating import update_baseline

            say(update_baseline(self.baseline, args.baseline, report, goldens))
        write_report_files(args, [report])
        print_report(report, args.verbose)
        return 0 if report.holds else 1

    def _explain(self, report: Report, entries: Sequence[Entry], outcomes: Mapping[str, Outcome]) -> None:
        """Costs nothing when all is well, and little when nobody will read about what is known already."""
        args = self.args
        everything = args.json or args.html or args.verbose or args.update_baseline
        wanted = {r.op for r in report.results if report.gates(r) or (everything and r.verdict != "pass")}
        if wanted:
            from opgold.goldens.describe import describe_question

            from ..diagnosis.grouping import diagnose

            for entry, result in zip(entries, report.results):
                if result.op in wanted and (result.verdict in FAILURES or result.standing == "regressed"):
                    golden = entry.load()
                    result.question = describe_question(golden.case(args.dialect))
                    result.divergences = golden.divergences
            with progress("diagnosing", len(wanted)) as advance:
                for op, own in groupby(entries, lambda entry: entry.op):
                    if op in wanted:
                        report.diagnoses += diagnose(list(own), outcomes, args.profile)
                        advance()
        misrounded = {
            result.op
            for result in report.results
            if result.verdict == "wrong" and report.gates(result) and not result.divergences
        }
        if args.verbose or misrounded:
            from ..diagnosis.rounding import rounding_notes

            report.notes += rounding_notes([e for e in entries if args.verbose or e.op in misrounded], outcomes)


def _report_paths(args: argparse.Namespace) -> list[Path]:
    return [path for path in (args.json, args.junit, args.html, args.markdown) if path]


def check_report_paths(args: argparse.Namespace) -> None:
    paths = [path.resolve() for path in (*_report_paths(args), getattr(args, "baseline", None)) if path]
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file")
        if paths.count(path) > 1:
            raise InputError(f"{path} is named twice, and one file would overwrite the other")


def write_report_files(args: argparse.Namespace, reports: Sequence[Report]) -> None:
    if args.json:
        write_atomically(args.json, msgspec.json.encode(reports[0]).replace(b'{"id":', b'\n{"id":') + b"\n")
    if args.junit:
        from ..reports.junit import junit

        write_atomically(args.junit, junit(reports))
    if args.html:
        from ..reports.html import html

        write_atomically(args.html, html(reports))
    if args.markdown:
        from ..reports.markdown import markdown

        write_atomically(args.markdown, markdown(reports))
