"""Which faults a set of goldens catches."""

from collections.abc import Sequence
from dataclasses import dataclass

from opgold.goldens.reader import Entry
from opgold.spec.loader import load_spec

from ..faults.catalogue import catches, faults_of
from .drawn import survey


@dataclass(frozen=True)
class Strength:
    op: str
    cases: int
    caught: dict[str, str]
    """Each fault that is caught, with a case that does it."""
    survivors: dict[str, str]
    """Each fault that is not, with its mistake."""


def measure(op: str, entries: Sequence[Entry]) -> Strength:
    """Every catch is run. A golden's own list of faults only says which case to try first."""
    spec = load_spec(op)
    goldens = [entry.load() for entry in sorted(entries, key=lambda entry: entry.size) if not entry.recipe]
    caught, survivors = {}, {}
    for fault in faults_of(spec, survey(spec)):
        likely_first = sorted(goldens, key=lambda golden: fault.name not in golden.catches)
        if catcher := next((golden for golden in likely_first if catches(golden, golden.case(), fault)), None):
            caught[fault.name] = catcher.id
        else:
            survivors[fault.name] = fault.mistake
    return Strength(op, len(goldens), caught, survivors)
