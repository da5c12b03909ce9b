"""Runs a selection on a backend."""

from collections.abc import Callable, Container, Mapping, Sequence

from opgold.goldens.reader import Entry
from opgold.goldens.selection import Selected
from opgold.spec.errors import InputError

from ..judging.outcome import Answers, Outcome
from .patience import Patience
from .protocol import Task
from .runner import Runner


def run_selected(
    runner: Runner, selected: Selected, observe: Callable[[Entry, Outcome], None], known: Container[str] = ()
) -> Answers:
    """However the run ends, what was heard is returned. Hangs on `known` cases are no reason to give up."""
    entries = sorted([*selected.entries, *selected.controls], key=_crashes_tflite)
    answers, patience = Answers(), Patience(known)
    try:
        for position, outcome in runner.run([Task.stored(entry) for entry in entries]):
            entry = entries[position]
            answers.outcomes[entry.id] = outcome
            observe(entry, outcome)
            if patience.computes:
                continue
            hangs = patience.hangs
            patience.hear(entry.id, not entry.invalid, outcome)
            if patience.hangs > hangs:
                # One op alone may be at fault, so the others get their chance.
                runner.shuffle()
            if patience.lost and len(answers.outcomes) < len(entries):
                answers.stopped = patience.lost
                break
    except KeyboardInterrupt as interruption:
        answers.stop(interruption)
    except InputError as error:
        if not (answers.outcomes or runner.suspected()):
            raise
        answers.stop(error)
    if answers.stopped:
        answers.outcomes |= {entries[position].id: outcome for position, outcome in runner.suspected().items()}
    answers.unrepeated = runner.take_unrepeated()
    return answers


def _crashes_tflite(entry: Entry) -> bool:
    """Such cases come last and together: a crash in a fresh process needs no second trial."""
    return bool(entry.dissent and entry.dissent.get("tflite") == "crash")


def settled(entries: Sequence[Entry], outcomes: Mapping[str, Outcome]) -> dict[str, Outcome]:
    """An outcome for each, and an invalid case's in the light of its control's."""
    not_run = Outcome("missing", "the run stopped before it had an answer")
    final = {}
    for entry in entries:
        own = outcomes.get(entry.id, not_run)
        final[entry.id] = own.given(outcomes.get(entry.invalid.control, not_run)) if entry.invalid else own
    return final
