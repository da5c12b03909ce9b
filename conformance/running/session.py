"""Runs a selection on a backend."""

from collections.abc import Mapping, Sequence

from opgold.goldens.reader import Entry
from opgold.goldens.selection import Selected

from ..judging.outcome import Outcome
from ..reports.console import progress
from .protocol import Task
from .runner import Runner


def run_selected(runner: Runner, selected: Selected, title: str) -> tuple[dict[str, Outcome], list[str]]:
    """Outcomes by id, the controls' too, and notes for the user."""
    entries = [*selected.entries, *selected.controls]
    outcomes = {}
    with progress(title, len(entries)) as advance:
        for position, outcome in runner.run([Task.stored(entry) for entry in entries]):
            outcomes[entries[position].id] = outcome
            advance()
    notes = [
        f"During {entries[position].id} {outcome.detail}, but the case ran through in a fresh process."
        " An earlier case may have corrupted memory."
        for position, outcome in runner.unconfirmed
    ]
    return outcomes, notes


def settled(entries: Sequence[Entry], outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """Each invalid case's outcome in the light of its control's."""
    return {
        entry.id: outcomes[entry.id].given(outcomes[entry.invalid.control]) if entry.invalid else outcomes[entry.id]
        for entry in entries
    }
