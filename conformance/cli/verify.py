"""opgold verify"""

import argparse
from pathlib import Path

from msgspec.structs import asdict

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selected, Selection, select
from opgold.spec.errors import InputError

from ..judging.outcome import Outcome
from ..offline.answers import judge_folder
from ..offline.index import Index, read_index
from ..offline.serial_log import judge_log, read_log
from ..reports.console import progress
from . import options
from .gate import Gate


def run(args: argparse.Namespace) -> int:
    index = read_index(args.folder)
    if bool(index.c) != bool(args.log):
        cause = (
            "is a C export: name its serial log with --log FILE" if index.c else "is no C export, so it has no --log"
        )
        raise InputError(f"{args.folder} {cause}")
    _settle_options(args, index)
    goldens = options.goldens_of(args)
    selected = _exported(goldens, index, options.selection_of(args))
    # The report and the baseline record what was run: the export's selection, unless it was narrowed.
    for name, value in asdict(index.selection).items():
        setattr(args, name, getattr(args, name) or value)
    log = ("--log", str(args.log)) if args.log else ()
    gate = Gate(args, str(args.folder), options.rerun_command(args, "verify", str(args.folder), *log))
    notes: list[str] = []
    if index.c:
        outcomes, notes = judge_log(read_log(args.log), index.c.stamp, index.cases)
        if index.c.left_out:
            notes.append(f"{len(index.c.left_out):,} selected cases did not fit the board, and were not exported.")
    else:
        outcomes = _judge_folders(args, selected)
    for entry in selected.entries:
        control = entry.invalid.control if entry.invalid else None
        if control and outcomes[entry.id].verdict == "pass" and outcomes[control].verdict == "missing":
            outcomes[entry.id] = Outcome("missing", f"it was refused, but its control {control} has no answer")
    return gate.conclude(goldens, selected, outcomes, notes)


def _settle_options(args: argparse.Namespace, index: Index) -> None:
    built_in = {"dialect": index.dialect}
    if index.c:
        built_in |= {"profile": index.c.profile, "rounding": index.c.rounding}
    for name, value in built_in.items():
        if getattr(args, name) not in (None, value):
            raise InputError(f"{args.folder} was exported with --{name} {value}; export it again for another")
        setattr(args, name, value)
    args.profile, args.rounding = args.profile or "standard", args.rounding or "double"
    args.goldens = args.goldens or (Path(index.goldens) if index.goldens else None)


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


def _judge_folders(args: argparse.Namespace, selected: Selected) -> dict[str, Outcome]:
    entries, outcomes = [*selected.entries, *selected.controls], {}
    with progress("verify", len(entries)) as advance:
        for entry in entries:
            outcomes[entry.id] = judge_folder(args.folder / entry.id, entry.load(), args.profile, args.rounding)
            advance()
    return outcomes
