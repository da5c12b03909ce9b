"""Reads from the goldens what findings need to know of each failure."""

from collections.abc import Mapping

from opgold.goldens.reader import Entry
from opgold.spec.ordinary import unusual

from ...judging.report import Clues, Result


def add_clues(results: list[Result], entries: Mapping[str, Entry]) -> None:
    """For one op's results."""
    for result in results:
        if result.is_failure and result.tier == "core":
            entry = entries[result.id]
            result.clues = Clues(entry.recipe.ordinary if entry.recipe else not unusual(entry.load().case()))
