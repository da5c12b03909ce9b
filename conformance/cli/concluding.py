"""How `check`, `verify` and `report` end: the baseline, the report files, the terminal, and the exit status."""

import argparse
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from opgold.goldens.atomic import try_writing
from opgold.goldens.reader import SHIPPED
from opgold.goldens.selection import Selected
from opgold.spec.errors import InputError

from ..diagnosis.experiments.access import Access
from ..gating.gate import Gate
from ..judging.outcome import Answers
from ..judging.report import Report
from ..reports.console import progress, say
from ..reports.files import ReportFiles
from ..reports.terminal import print_report
from .signals import uninterrupted


def report_files(args: argparse.Namespace, inputs: Iterable[Path]) -> ReportFiles:
    """Tries every path that will be written."""
    files = ReportFiles(args.json, args.junit, args.html, args.markdown)
    target = getattr(args, "target", None)
    files.check(chain(inputs, [Path(target.name)] if target else []), args.baseline)
    if args.update_baseline and args.baseline:
        try_writing(args.baseline)
    return files


def golden_files(folder: Path | None) -> Iterator[Path]:
    for pattern in ("manifest.json", "**/*.jsonl"):
        yield from (folder or SHIPPED).glob(pattern)


def backend_files(backend: str, options: Iterable[str]) -> Iterator[Path]:
    """Whatever in its name or options may be a file."""
    kind, _, rest = backend.partition(":")
    words = [rest, backend.rpartition(":")[0], *options]
    if kind == "cmd":
        with suppress(ValueError):
            words += [part for word in shlex.split(rest) for part in (word, word.partition("=")[2])]
    for word in filter(None, words):
        with suppress(OSError):  # Such as a word that is too long for a name.
            if Path(word).is_file():
                yield Path(word)


def conclude(
    args: argparse.Namespace,
    gate: Gate,
    files: ReportFiles,
    report: Report,
    selected: Selected,
    answers: Answers,
    is_tflite: bool = False,
    access: Access | None = None,
) -> int:
    if args.target:
        identify(args, report, args.json or args.html or args.markdown)
    if not answers.stopped:
        from ..gating.explaining import explain

        everything = bool(args.json or args.html or args.verbose or args.update_baseline)
        try:
            explain(
                report,
                selected,
                answers.outcomes,
                progress,
                everything=everything,
                rounding=args.verbose,
                is_tflite=is_tflite,
                access=access,
            )
        except (KeyboardInterrupt, InputError) as cause:
            answers.stop(cause)
    report.stopped = answers.stopped
    record = (lambda: gate.record(report)) if gate.policy.update else None
    return publish([report], files, record, lambda: print_report(report, args.verbose), answers.cause)


def identify(args: argparse.Namespace, report: Report, file: Path | None) -> None:
    """For the statement, which only a file has. Versions take a moment to find."""
    report.target = Path(args.target.name).name
    if file:
        from ..reports.versions import versions_of

        backend = getattr(args, "backend", None)
        own = backend_files(backend, dict(args.backend_option).values()) if backend else ()
        report.versions = versions_of(backend, own)


def publish(
    reports: Sequence[Report],
    files: ReportFiles,
    record: Callable[[], str] | None,
    show: Callable[[], None],
    cause: BaseException | None = None,
) -> int:
    """Files come first, since the terminal may be gone. Whatever goes wrong is raised after all else is done."""
    troubles, recorded = [cause] if cause else [], None
    with uninterrupted():
        if record:
            _find(reports)
            try:
                recorded = record()
            except InputError as error:
                troubles.append(error)
        # An updated baseline changes what fails the gate, and so the findings.
        _find(reports)
        troubles += files.write(reports)
    try:
        if recorded:
            say(recorded)
        show()
    finally:
        if troubles:
            raise troubles[0]
    return 0 if all(report.holds for report in reports) else 1


def _find(reports: Sequence[Report]) -> None:
    for report in reports:
        report.findings = []
        if any(result.is_failure for result in report.rows()):
            from ..diagnosis.findings.ranking import findings_of

            report.findings = findings_of(report)
