"""What `check --model` does about failures: it names the fewest layers that fail together, and writes them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.case import GRAPH
from opgold.spec.errors import InputError

from ..corpus.cutting import PART_ERRORS, Cut
from ..corpus.reducing import fewest, write_part
from ..judging.outcome import FAILURES, Answers
from ..running.protocol import Task
from ..running.runner import Runner

MAX_REDUCED = 3


def reduced(runner: Runner, cut: Cut, entries: Sequence[Entry], answers: Answers, folder: Path | None) -> list[str]:
    """Notes for the report. An interruption keeps the run's answers."""
    failed = [e for e in entries if e.id in answers.outcomes and answers.outcomes[e.id].verdict in FAILURES]
    notes = []
    try:
        for golden, note in chain.from_iterable(_smallest(runner, each, failed) for each in (cut, *cut.others)):
            notes += [note] if note else []
            if folder:
                notes.append(f"Wrote {golden.origin} to {write_part(folder, golden)}.")
    except (KeyboardInterrupt, InputError) as reason:
        answers.stop(reason)
    return notes


def _smallest(runner: Runner, cut: Cut, failed: Sequence[Entry]) -> Iterator[tuple[Golden, str]]:
    assert cut.parts
    failed = [entry for entry in failed if entry.id in cut.steps]
    parts, alone = cut.parts, [entry for entry in failed if entry.op != GRAPH]
    yield from ((entry.load(), "") for entry in alone[:MAX_REDUCED])
    explained = [{step} for entry in alone for step in cut.steps[entry.id]]
    failing: dict[tuple[int, ...], Golden] = {}

    def fails(steps: Sequence[int]) -> bool:
        try:
            golden = parts.golden(steps)
        except PART_ERRORS:
            return False
        ((_, outcome),) = runner.run([Task.inline(golden)])
        if outcome.verdict in FAILURES:
            failing.clear()
            failing[tuple(steps)] = golden
        return outcome.verdict in FAILURES

    together = sorted((entry for entry in failed if entry.op == GRAPH), key=lambda e: (len(cut.steps[e.id]), e.length))
    found = 0
    for entry in together:
        if found < MAX_REDUCED and not any(known <= {*cut.steps[entry.id]} for known in explained):
            steps, found = fewest(cut.steps[entry.id], fails), found + 1
            explained.append({*steps})
            golden = failing.get(tuple(steps)) or entry.load()
            yield golden, f"No layer of it fails alone, and this is the smallest part that fails: {golden.origin}."
