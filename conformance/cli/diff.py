"""opgold diff"""

import argparse

from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import matching_ops

from ..corpus.changes import changed_expectation
from ..reports.console import say


def run(args: argparse.Namespace) -> int:
    """As diff(1): 0 for equal sets, 1 for different ones."""
    sets = GoldenSet(args.old), GoldenSet(args.new)
    added = removed = changed = 0
    for op in matching_ops(args.op, sorted({*sets[0].ops, *sets[1].ops})):
        old, new = (_by_id(goldens, op) for goldens in sets)
        for case in sorted(old.keys() | new.keys()):
            if case not in old:
                say(f"added    {case} ({new[case].origin})")
                added += 1
            elif case not in new:
                say(f"removed  {case} ({old[case].origin})")
                removed += 1
            elif change := changed_expectation(old[case], new[case]):
                say(f"changed  {case} in {change}", style="red")
                changed += 1
    say(f"{added:,} added, {removed:,} removed, {changed:,} changed.")
    return 1 if added or removed or changed else 0


def _by_id(goldens: GoldenSet, op: str) -> dict[str, Golden]:
    return {golden.id: golden for golden in goldens.goldens(op)} if op in goldens.ops else {}
