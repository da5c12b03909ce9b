"""Which faults a set of goldens catches: by any case, and by the ordinary cases of each type."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry
from opgold.spec.loader import load_spec

from .call_strength import CallDuty, call_catchers
from .ordinary import COMMON_TYPES
from .stock import Stock
from .survey import Duty, Survey


@dataclass(frozen=True)
class Score:
    caught: dict[str, str] = field(default_factory=dict)
    """Each duty that is met, with a case that does it."""
    survivors: dict[str, str] = field(default_factory=dict)
    """Each that is not, with the fault's mistake."""

    @property
    def due(self) -> int:
        return len(self.caught) + len(self.survivors)


@dataclass(frozen=True)
class Strength:
    op: str
    cases: int
    overall: Score
    by_type: Score

    def record(self, duty: Duty | CallDuty, catcher: Golden | None) -> None:
        score = self.by_type if duty.kind else self.overall
        if catcher:
            score.caught[str(duty)] = catcher.id
        else:
            score.survivors[str(duty)] = duty.fault.mistake


def measure(op: str, entries: Sequence[Entry], kinds: Collection[str] = COMMON_TYPES) -> Strength:
    """Every catch is run. A golden's own list of faults only says which case to try first."""
    spec = load_spec(op)
    survey, stock = Survey(spec), Stock(spec, (entry.load() for entry in entries))
    strength = Strength(op, len(entries), Score(), Score())
    for duty in (*map(Duty, survey.faults), *survey.duties()):
        if duty.kind and duty.kind not in kinds:
            continue
        likely_first = chain(stock.listing(duty), stock.eligible(duty, stock.goldens.values()))
        strength.record(duty, next((golden for golden in likely_first if stock.meets(duty, golden)), None))
    for met in call_catchers(op, stock.goldens.values(), kinds).items():
        strength.record(*met)
    return strength
