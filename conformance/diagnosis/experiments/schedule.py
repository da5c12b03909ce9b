"""Spends the time for experiments on the most harmful failures first."""

from collections.abc import Mapping, Sequence

from opgold.goldens.reader import Entry
from opgold.spec.errors import InputError
from opgold.spec.loader import load_spec, spec_files

from ...judging.outcome import Outcome
from ...judging.report import Report, Result
from ...running.protocol import Task
from ..cause import Cause
from ..findings.harm import Scales
from ..symptom import BIASED, symptom_of
from .access import Access
from .dossier import Dossier
from .laboratory import Laboratory, OutOfTime

TURN_SHARE = 0.4
"""Of all the time, the most that one inquiry gets while another op waits."""
HANGS_PER_INQUIRY = 10


def causes_by_experiment(
    access: Access,
    report: Report,
    suspects: Sequence[Result],
    entries: Sequence[Entry],
    outcomes: Mapping[str, Outcome],
) -> dict[str, list[Cause]]:
    """By op. It adds a note to the report if failures were left waiting."""
    # Bias and distributions show in large outputs only, so that every experiment would blame the size.
    hopeless = {BIASED, "missing"} | ({"timeout"} if HANGS_PER_INQUIRY * access.timeout > access.seconds else set())
    by_op: dict[str, list[Result]] = {}
    for result in suspects:
        if (
            result.op in spec_files()
            and not load_spec(result.op).random
            and symptom_of(outcomes[result.id]) not in hopeless
        ):
            by_op.setdefault(result.op, []).append(result)
    valid = [entry for entry in entries if not entry.invalid and entry.op in by_op]
    if not valid:
        return {}
    with Laboratory(access, report.selection.target) as lab:
        dossiers = {op: Dossier(lab, own, [e for e in valid if e.op == op], outcomes) for op, own in by_op.items()}
        try:
            lab.warm_up(Task.stored(min(valid, key=lambda entry: (outcomes[entry.id].verdict != "pass", entry.size))))
            if not _take_turns(lab, [*dossiers.values()], Scales(report)):
                report.notes.append(
                    f"Experiments had {access.seconds:g} s, too little for all failures. --experiments S gives them"
                    " more, and --op NAME spends it on one op."
                )
        except InputError as error:
            # Such as a device that cannot be opened twice. The run's own results stand.
            report.notes.append(f"Experiments ended early: {str(error).splitlines()[0]}")
    return {op: dossier.causes() for op, dossier in dossiers.items()}


def _take_turns(lab: Laboratory, dossiers: Sequence[Dossier], scales: Scales) -> bool:
    """Returns whether the time was enough."""
    enough = True
    while (waiting := [dossier for dossier in dossiers if dossier.waiting]) and lab.seconds_left > 0:
        lab.begin_turn(lab.access.seconds * (TURN_SHARE if len(waiting) > 1 else 1))
        try:
            min(waiting, key=lambda dossier: scales.rank(dossier.waiting)).take_turn()
        except OutOfTime:
            enough = False
    return enough and not waiting
