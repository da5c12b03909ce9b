"""Reads from the goldens what findings need to know of each failure."""

from collections.abc import Mapping, Sequence

from opgold.goldens.reader import Entry
from opgold.spec.ordinary import unusual

from ...judging.report import Clues, Result
from .suspects import suspects_of
from .traits import traits_of


def add_clues(results: Sequence[Result], entries: Mapping[str, Entry]) -> None:
    """For all of one op's results."""
    valid = []
    for result in results:
        if not result.is_failure or result.verdict == "missing":
            continue
        entry, clues = entries[result.id], result.clues or Clues()
        result.clues = clues
        if entry.invalid:
            clues.rule, clues.control = entry.invalid.rule, entry.invalid.control
            continue
        if entry.tier == "core":
            clues.ordinary = entry.recipe.ordinary if entry.recipe else not unusual(entry.load().case())
        if result.verdict != "unsupported" and not result.divergences:
            valid.append(result)
    if valid:
        passes = [result for result in results if result.verdict == "pass" and result.tier != "invalid"]
        traits = {result.id: traits_of(entries[result.id].load()) for result in (*valid, *passes)}
        for result, suspects in suspects_of(valid, passes, traits):
            assert result.clues
            result.clues.suspects = suspects
