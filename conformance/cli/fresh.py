"""opgold export --fresh"""

import argparse
import random
import shutil
from pathlib import Path

from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import matching_ops
from opgold.goldens.writer import write_op
from opgold.spec.errors import InputError
from opgold.spec.program_ops import known_ops

from ..corpus.fresh import fresh_goldens
from ..reports.console import progress, say
from . import options


def drawn_into(folder: Path, args: argparse.Namespace) -> GoldenSet:
    for name in ("goldens", "model", "case_file", "case"):
        if getattr(args, name):
            raise InputError(f"--fresh and --{name.replace('_', '-')} both say where the cases come from: give one")
    selection, shipped = options.selection_of(args), GoldenSet()
    ops = [op for op in matching_ops(selection.op, known_ops()) if selection.takes_op(op)]
    seed = random.randrange(1_000_000) if args.seed is None else args.seed
    say(f"Drawing with --seed {seed}")
    drawn = {}
    with progress("drawing", len(ops)) as advance:
        for op in ops:
            known = {entry.id for entry in shipped.entries(op)}
            if goldens := fresh_goldens(op, args.fresh, seed, selection, args.dialect, known):
                drawn[op] = goldens
            advance()
    for pattern in selection.op or ["*"]:
        if not drawn.keys() & matching_ops([pattern], known_ops()):
            raise InputError(f"no new case of {pattern} could be drawn inside this selection")
    if short := [op for op in drawn if len(drawn[op]) < args.fresh]:
        say(f"The selection left fewer than {args.fresh:,} new cases of {', '.join(short)}.")
    shutil.rmtree(folder, ignore_errors=True)
    for op, goldens in drawn.items():
        write_op(folder, op, goldens, "")
    return GoldenSet(folder.absolute())
