"""opgold verify"""

import argparse
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from msgspec.structs import asdict

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import EmptySelection, Selected, Selection, select
from opgold.spec.errors import InputError

from ..gating.gate import Gate, Subject
from ..gating.provenance import DEVICE
from ..judging.outcome import Answers
from ..offline.answers import judge_folder
from ..offline.index import INDEX, Index, read_index
from ..offline.serial_log import judge_log, read_log
from ..reports.console import progress
from . import options
from .concluding import conclude, golden_files, report_files


def run(args: argparse.Namespace) -> int:
    index = read_index(args.folder)
    if bool(index.c) != bool(args.log):
        cause = (
            "is a C export: name its serial log with --log FILE" if index.c else "is no C export, so it has no --log"
        )
        raise InputError(f"{args.folder} {cause}")
    _settle_options(args, index)
    files = report_files(args, chain(_read_files(args, index), golden_files(args.goldens)))
    goldens = options.goldens_of(args)
    selected = _exported(goldens, index, options.selection_of(args))
    # The report and the baseline record what was run: the export's selection, unless it was narrowed.
    for name, value in asdict(index.selection).items():
        given = options.NamedTarget("", value) if name == "target" and value else value
        setattr(args, name, getattr(args, name) or given)
    log = ("--log", str(args.log)) if args.log else ()
    subject = options.subject_of(args, str(args.folder), DEVICE, "verify", str(args.folder), *log)
    gate = Gate(subject, options.policy_of(args))
    gate.take(goldens, reported=bool(args.json or args.target))
    whole = _whole(goldens, subject)
    selected.digest = whole.digest
    notes = []
    if index.c:
        answers = judge_log(read_log(args.log), index.c.stamp, index.cases)
        judged = {entry.id for entry in (*selected.entries, *selected.controls)}
        answers.unrepeated = [breakdown for breakdown in answers.unrepeated if breakdown.case in judged]
        if index.c.left_out:
            notes.append(f"{len(index.c.left_out):,} selected cases did not fit the board, and were not exported.")
    else:
        answers = _judge_folders(args, selected)
    partial = {entry.id for entry in whole.entries} != {entry.id for entry in selected.entries}
    return conclude(args, gate, files, gate.report(selected, answers, notes, partial=partial), selected, answers)


def _read_files(args: argparse.Namespace, index: Index) -> Iterator[Path]:
    yield args.folder / INDEX
    if args.log:
        yield from (args.log, *args.folder.glob("opgold*.[ch]"))
    for case in index.cases:
        yield from (args.folder / case).rglob("*")


def _whole(goldens: GoldenSet, subject: Subject) -> Selected:
    """What the recorded selection takes today. An export may hold less: some did not fit, or were added since."""
    try:
        return select(goldens, subject.selection, subject.dialect)
    except EmptySelection:
        return Selected([], [])


def _settle_options(args: argparse.Namespace, index: Index) -> None:
    built_in = {"dialect": index.dialect}
    if index.c:
        built_in |= {"profile": index.c.profile, "rounding": index.c.rounding}
    for name, value in built_in.items():
        if getattr(args, name) not in (None, value):
            raise InputError(f"{args.folder} was exported with --{name} {value}; export it again for another")
        setattr(args, name, value)
    args.profile, args.rounding = args.profile or "standard", args.rounding or "double"
    args.goldens = args.goldens or (args.folder / index.goldens if index.goldens else None)


def _exported(goldens: GoldenSet, index: Index, wanted: Selection) -> Selected:
    exported = set(index.cases)
    ops = {case.rpartition("-")[0] for case in exported}
    stored = {entry.id: entry for op in goldens.ops if op in ops for entry in goldens.entries(op)}
    if unknown := exported - stored.keys():
        raise InputError(f"the exported case {min(unknown)} is not in {goldens.folder}: name its folder with --goldens")
    if absent := set(wanted.case) - exported:
        raise InputError(f"{min(absent)} was not exported")
    judged = exported - set(index.controls)
    if wanted != Selection():
        judged = exported & {entry.id for entry in select(goldens, wanted, index.dialect).entries}
        judged -= set(index.controls) - set(wanted.case)
    entries = [entry for case, entry in stored.items() if case in judged]
    if not entries:
        raise InputError("the selection is empty: no exported case meets all of its filters")
    controls = {entry.invalid.control for entry in entries if entry.invalid} - judged
    if absent := controls - exported:
        raise InputError(f"the control {min(absent)} was not exported: these goldens are not the export's")
    return Selected(entries, [stored[case] for case in sorted(controls)])


def _judge_folders(args: argparse.Namespace, selected: Selected) -> Answers:
    entries, answers = [*selected.entries, *selected.controls], Answers()
    try:
        with progress("verify", len(entries)) as advance:
            for entry in entries:
                answers.outcomes[entry.id] = judge_folder(
                    args.folder / entry.id, entry.load(), args.profile, args.rounding
                )
                advance()
    except KeyboardInterrupt as interruption:
        answers.stop(interruption)
    return answers
