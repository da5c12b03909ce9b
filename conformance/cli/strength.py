"""opgold strength"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from opgold.goldens.reader import Entry
from opgold.goldens.selection import select
from opgold.spec.case import GRAPH
from opgold.spec.program_ops import known_ops, program_ops

from ..corpus.graph_strength import measure_graphs
from ..corpus.ordinary import COMMON_TYPES
from ..corpus.program_strength import measure_programs
from ..corpus.strength import Score, Strength, measure
from ..corpus.target_strength import Within
from ..reports.console import progress, say, table
from . import options
from .parallel import in_order


def _measure(kinds: Sequence[str], entries: list[Entry]) -> Strength:
    if (op := entries[0].op) in program_ops():
        return measure_programs(entries, kinds)
    return measure_graphs(entries, kinds) if op == GRAPH else measure(op, entries, kinds)


def _measure_within(kinds: Sequence[str], within: Within | None, entries: list[Entry]) -> Strength:
    strength = _measure(kinds, entries)
    return within.narrowed(strength, partial(_measure, kinds)) if within else strength


def _is_selected(kind: str, args: argparse.Namespace) -> bool:
    return all(kind in kinds for kinds in (args.dtype, args.target and args.target.target.types) if kinds)


def run(args: argparse.Namespace) -> int:
    goldens = options.goldens_of(args)
    within = Within(args.target.target, goldens.folder, args.dialect) if args.target else None
    entries = select(goldens, options.selection_of(args), args.dialect).entries
    per_op = [list(group) for op, group in groupby(entries, lambda entry: entry.op) if op in known_ops()]
    measured, kinds = [], [kind for kind in COMMON_TYPES if _is_selected(kind, args)]
    with progress("strength", len(per_op)) as advance:
        for strength in in_order(partial(_measure_within, kinds, within), per_op, args.jobs or options.cores()):
            measured.append(strength)
            advance()
    table(["op", "cases", "faults", "caught", "by type", "caught", ""], list(map(_row, measured)))
    for strength in measured:
        for score in (strength.overall, strength.by_type):
            for name, case in score.caught.items() if args.verbose else ():
                say(f"{strength.op}: {name} is caught by {case}")
            for name, mistake in score.survivors.items():
                say(f"{strength.op}: {name} survives. {mistake}", style="red")
    overall, by_type = [s.overall for s in measured], [s.by_type for s in measured]
    _conclude(by_type, "pairs of a fault and a type are caught by ordinary cases of rank 4 or less")
    _conclude(overall, "faults that can show inside the target are caught" if within else "faults are caught")
    return 1 if any(score.survivors for score in (*overall, *by_type)) or not any(s.caught for s in overall) else 0


def _row(strength: Strength) -> list[str]:
    scores = strength.overall, strength.by_type
    counts = [strength.cases, *(count for score in scores for count in (score.due, len(score.caught)))]
    return [strength.op, *map(str, counts), "FAIL" if any(score.survivors for score in scores) else ""]


def _conclude(scores: Sequence[Score], what: str) -> None:
    caught, due = sum(len(score.caught) for score in scores), sum(score.due for score in scores)
    say(f"{caught:,} of {due:,} {what}.", style="bold red" if caught < due else "bold green")
