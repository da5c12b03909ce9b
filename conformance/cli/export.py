"""opgold export"""

import argparse
import math
import secrets
import shutil
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from opgold.goldens.format import DISTRIBUTIONS
from opgold.goldens.reader import Entry, GoldenSet
from opgold.goldens.selection import Selected, select
from opgold.goldens.writer import write_op
from opgold.spec.errors import InputError, Refused

from ..backends.description import require_released_encodings
from ..offline.budget import Cost, Offer, fitting, offer
from ..offline.c_source import CaseSource, source_file
from ..offline.case_folder import write_case
from ..offline.index import INDEX, Firmware, Index, read_index, write_index
from ..reports.console import progress, say
from ..reports.summary import counted
from ..semantics.recipes import as_rounded, posed
from . import options

C_FOLDER = Path(__file__).parents[1] / "c"
MODEL_GOLDENS = "goldens"
MAX_UNASKED_BYTES = 1 << 20
"""Without --max-bytes or --case, a C export leaves out larger cases: few boards could hold them."""
SCRATCH_BYTES = 32 << 10
"""What a C export adds to the largest case's RAM for opgold_scratch, as far as --max-ram allows."""


def run(args: argparse.Namespace) -> int:
    for name in ("max_bytes", "max_ram", "profile", "rounding"):
        if getattr(args, name) and args.format != "c":
            raise InputError(f"--{name.replace('_', '-')} is for --format c")
    _check_folder(args.folder, args.format)
    if args.seed is not None and not args.fresh:
        raise InputError("--seed needs --fresh")
    has_own_cases = options.has_own_cases(args) or args.fresh
    goldens, selection = _kept(args) if has_own_cases else options.goldens_of(args), options.selection_of(args)
    obstacle = partial(_obstacle, calls=args.calls, in_c=args.format == "c")
    selected = _exportable(select(goldens, selection, args.dialect, lambda entry: not obstacle(entry)), obstacle)
    entries, firmware = _export_c(args, selected) if args.format == "c" else (_export_files(args, selected), None)
    asked = {entry.id for entry in selected.entries}
    index = Index(
        goldens=MODEL_GOLDENS if has_own_cases else args.goldens and str(goldens.folder),
        dialect=args.dialect,
        selection=selection,
        cases=[entry.id for entry in entries],
        controls=[entry.id for entry in entries if entry.id not in asked],
        c=firmware,
    )
    # Last, so that an export that was cut short cannot be verified.
    write_index(args.folder, index)
    controls = f", {len(index.controls):,} of them as controls for invalid ones" if index.controls else ""
    say(f"Wrote {len(entries):,} cases to {args.folder}{controls}.")
    return 0


def _kept(args: argparse.Namespace) -> GoldenSet:
    """The user's own cases go into the export, where `verify` finds them."""
    if args.fresh:
        from .fresh import drawn_into

        return drawn_into(args.folder / MODEL_GOLDENS, args)
    from .own_cases import own_goldens

    with own_goldens(args, joined=True) as (spool, cut):
        for note in (*cut.notes, *(f"Not tested: {each.layer}: {each.reason}." for each in cut.untested)):
            say(note, style="yellow")
        shutil.rmtree(args.folder / MODEL_GOLDENS, ignore_errors=True)
        for op in spool.ops:
            write_op(args.folder / MODEL_GOLDENS, op, spool.goldens(op), "")
    return GoldenSet((args.folder / MODEL_GOLDENS).absolute())


def _check_folder(folder: Path, form: str) -> None:
    """A C export may replace another, whose log its stamp makes void. Answers in files would be lost, or go stale."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if form == "c" and (folder / INDEX).exists() and read_index(folder).c:
        return
    held = "an earlier export, and perhaps its answers" if (folder / INDEX).exists() else "something else"
    raise InputError(f"{folder} already holds {held}: remove it, or name a new folder")


def _exportable(selected: Selected, obstacle: Callable[[Entry], str]) -> Selected:
    """Says what it leaves out."""
    obstacles = {entry.id: obstacle(entry) for entry in (*selected.entries, *selected.controls)}
    for entry in selected.entries:
        if entry.invalid:
            obstacles[entry.id] = obstacles[entry.id] or obstacles[entry.invalid.control]
    for why, count in Counter(filter(None, (obstacles[entry.id] for entry in selected.entries))).items():
        say(f"Left out {counted(count, 'case')} {why}.")
    if not (entries := [entry for entry in selected.entries if not obstacles[entry.id]]):
        raise InputError(f"nothing is left to export: the selection has only cases {obstacles[selected.entries[0].id]}")
    needed = {entry.invalid.control for entry in entries if entry.invalid}
    return Selected(entries, [entry for entry in selected.controls if entry.id in needed])


def _obstacle(entry: Entry, calls: bool, in_c: bool) -> str:
    case = (golden := entry.load()).case()
    if in_c and golden.compare in DISTRIBUTIONS:
        return "of random ops, whose distribution a device cannot judge"
    try:
        require_released_encodings(case)
    except Refused:
        return "with an encoding that exports cannot describe"
    return "of several calls, which need --calls" if case.later_calls and not (calls or in_c) else ""


def _export_files(args: argparse.Namespace, selected: Selected) -> list[Entry]:
    entries = [*selected.entries, *selected.controls]
    args.folder.mkdir(parents=True, exist_ok=True)
    with progress("export", len(entries)) as advance:
        for entry in entries:
            write_case(args.folder, posed(entry.load()).case(args.dialect))
            advance()
    return entries


def _export_c(args: argparse.Namespace, selected: Selected) -> tuple[list[Entry], Firmware]:
    firmware = Firmware(secrets.token_hex(4), args.profile or "standard", args.rounding or "double", [])

    def source(entry: Entry) -> CaseSource:
        golden = as_rounded(entry.load(), firmware.rounding)
        return CaseSource(golden, args.dialect, firmware.profile, firmware.rounding)

    by_id = {entry.id: entry for entry in (*selected.entries, *selected.controls)}

    @cache
    def cost_of(case: str) -> Cost:
        spelt = source(by_id[case])
        return Cost(spelt.flash, spelt.ram)

    def offered(entry: Entry) -> Offer:
        # A recipe is made only if it may fit.
        return offer(entry.load(), entry.recipe.size if entry.recipe else cost_of(entry.id).flash)

    cases, controls = [*map(offered, selected.entries)], [*map(offered, selected.controls)]
    usual = [case for case in cases if args.max_bytes or args.case or case.least_flash <= MAX_UNASKED_BYTES]
    kept = fitting(usual, controls, cost_of, Cost(args.max_bytes or math.inf, args.max_ram or math.inf))
    if not kept:
        least = cost_of(min(cases, key=lambda case: case.least_flash).id)
        raise InputError(f"no case fits: the smallest takes {least.flash:,} bytes of flash and {least.ram:,} of RAM")
    entries = [entry for entry in (*selected.entries, *selected.controls) if entry.id in kept]
    firmware.left_out = [case.id for case in cases if case.id not in kept]
    args.folder.mkdir(parents=True, exist_ok=True)
    for path in C_FOLDER.glob("opgold*.[ch]"):
        shutil.copyfile(path, args.folder / path.name)
    written = [*map(cost_of, kept)]
    flash, ram = sum(case.flash for case in written), max(case.ram for case in written)
    scratch = min(SCRATCH_BYTES, args.max_ram - ram) if args.max_ram else SCRATCH_BYTES
    with (args.folder / "opgold_cases.c").open("w", encoding="ascii") as file:
        file.writelines(source_file(map(source, entries), firmware, scratch))
    say(f"The cases take at most {flash:,} bytes of flash, and {ram + scratch:,} of RAM.")
    if left_out := Counter(case.op for case in cases if case.id not in kept):
        by_op = ", ".join(f"{op} {count:,}" for op, count in left_out.items())
        say(f"Left out {left_out.total():,} of {len(cases):,} cases, which {INDEX} lists: {by_op}.")
    return entries, firmware
