"""opgold strength"""

import argparse
from itertools import groupby

from opgold.goldens.reader import Entry
from opgold.goldens.selection import select
from opgold.spec.loader import spec_files

from ..corpus.strength import Strength, measure
from ..reports.console import progress, say, table
from . import options
from .parallel import in_order


def _measure(entries: list[Entry]) -> Strength:
    return measure(entries[0].op, entries)


def run(args: argparse.Namespace) -> int:
    entries = select(options.goldens_of(args), options.selection_of(args), args.dialect).entries
    per_op = [list(group) for op, group in groupby(entries, lambda entry: entry.op) if op in spec_files()]
    measured = []
    with progress("strength", len(per_op)) as advance:
        for strength in in_order(_measure, per_op, args.jobs or options.cores()):
            measured.append(strength)
            advance()
    rows = [
        [s.op, str(s.cases), str(len(s.caught) + len(s.survivors)), str(len(s.caught)), "FAIL" if s.survivors else ""]
        for s in measured
    ]
    table(["op", "cases", "faults", "caught", ""], rows)
    for strength in measured:
        for name, case in strength.caught.items() if args.verbose else ():
            say(f"{strength.op}: {name} is caught by {case}")
        for name, mistake in strength.survivors.items():
            say(f"{strength.op}: {name} survives. {mistake}", style="red")
    caught, survivors = sum(len(s.caught) for s in measured), sum(len(s.survivors) for s in measured)
    say(f"{caught:,} of {caught + survivors:,} faults are caught.", style="bold red" if survivors else "bold green")
    return 1 if survivors or not caught else 0
