"""opgold list"""

import argparse
from collections import Counter
from itertools import groupby

from opgold.goldens.format import Golden
from opgold.goldens.selection import select
from opgold.spec.ordinary import unusual

from ..reports.console import say, table
from . import options


def _is_ordinary(golden: Golden) -> bool:
    if golden.invalid:
        return False
    return golden.recipe.ordinary if golden.recipe else unusual(golden.case()) is None


def run(args: argparse.Namespace) -> int:
    entries = select(options.goldens_of(args), options.selection_of(args), args.dialect).entries
    rows = []
    for op, own in groupby(entries, lambda entry: entry.op):
        goldens = [entry.load() for entry in own]
        tiers = Counter[str](golden.tier for golden in goldens)
        covers = {name for golden in goldens for name in golden.covers}
        rules = {golden.invalid.rule for golden in goldens if golden.invalid}
        faults = {name for golden in goldens for name in golden.catches}
        counts = [
            *(tiers[tier] for tier in options.TIERS),
            sum(map(_is_ordinary, goldens)),
            *map(len, (covers, rules, faults)),
        ]
        rows.append([op, *map(str, counts), " ".join(sorted({golden.dtype for golden in goldens}))])
        if args.verbose:
            for golden in goldens:
                say(f"{golden.id}  {golden.tier:7}  {golden.dtype:10}  {golden.origin}")
    width = max(len(row[-1]) for row in rows)
    header = ["op", *options.TIERS, "ordinary", "cover points", "rules", "faults", "types".ljust(width)]
    table(header, [[*row[:-1], row[-1].ljust(width)] for row in rows])
    say(f"{len(rows)} ops, {len(entries):,} cases.")
    return 0
