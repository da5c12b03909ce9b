"""opgold export"""

import argparse
import math
import secrets
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

from opgold.goldens.reader import Entry, GoldenSet
from opgold.goldens.selection import Selected, select
from opgold.goldens.writer import write_op
from opgold.spec.errors import InputError

from ..offline.budget import Cost, Offer, fitting, offer
from ..offline.c_source import CaseSource, source_file
from ..offline.case_folder import write_case
from ..offline.index import INDEX, Firmware, Index, read_index, write_index
from ..reports.console import progress, say
from ..semantics.recipes import in_full, posed
from . import options

C_FOLDER = Path(__file__).parents[1] / "c"
MODEL_GOLDENS = "goldens"
MAX_UNASKED_BYTES = 1 << 20
"""Without --max-bytes or --case, a C export leaves out larger cases: few boards could hold them."""


def run(args: argparse.Namespace) -> int:
    for name in ("max_bytes", "max_ram", "profile", "rounding"):
        if getattr(args, name) and args.format != "c":
            raise InputError(f"--{name.replace('_', '-')} is for --format c")
    _check_folder(args.folder, args.format)
    if (args.input or args.layers) and not args.model:
        raise InputError("--input and --layers need --model")
    goldens, selection = _kept_model(args) if args.model else options.goldens_of(args), options.selection_of(args)
    selected = select(goldens, selection, args.dialect)
    entries, firmware = _export_c(args, selected) if args.format == "c" else (_export_files(args, selected), None)
    asked = {entry.id for entry in selected.entries}
    index = Index(
        goldens=MODEL_GOLDENS if args.model else args.goldens and str(goldens.folder),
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


def _kept_model(args: argparse.Namespace) -> GoldenSet:
    """The model's cases go into the export, where `verify` finds them."""
    from .model import model_as_goldens

    with model_as_goldens(args, joined=True) as (spool, cut):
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
        golden = in_full(entry.load(), single_rounding=firmware.rounding == "single")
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
    with (args.folder / "opgold_cases.c").open("w", encoding="ascii") as file:
        file.writelines(source_file(map(source, entries), firmware))
    written = [*map(cost_of, kept)]
    flash, ram = sum(case.flash for case in written), max(case.ram for case in written)
    say(f"The cases take at most {flash:,} bytes of flash, and {ram:,} of RAM.")
    if left_out := Counter(case.op for case in cases if case.id not in kept):
        by_op = ", ".join(f"{op} {count:,}" for op, count in left_out.items())
        say(f"Left out {left_out.total():,} of {len(cases):,} cases, which {INDEX} lists: {by_op}.")
    return entries, firmware
