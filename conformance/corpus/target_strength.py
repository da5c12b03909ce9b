"""Strength inside a target, where a fault that needs another type, rank or option is not due."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from opgold.goldens.reader import Entry, GoldenSet
from opgold.goldens.selection import Selection, select
from opgold.spec.case import GRAPH
from opgold.spec.loader import load_spec
from opgold.spec.program_ops import program_ops
from opgold.spec.target import Target
from opgold.spec.targeting import is_inside

from ..faults.catalogue import possible_faults
from .ordinary import COMMON_TYPES
from .stock import Stock
from .strength import Strength
from .survey import Duty, Survey

Measure: TypeAlias = Callable[[list[Entry]], Strength]


class Within(NamedTuple):
    target: Target
    folder: Path
    dialect: str | None

    def narrowed(self, strength: Strength, measure: Measure) -> Strength:
        """A survivor stays if a stored case inside the target shows it, selected or not, or a draw of the survey."""
        scores = strength.overall, strength.by_type
        if survivors := {name for score in scores for name in score.survivors}:
            for name in survivors - self._shown(strength.op, survivors, measure):
                for score in scores:
                    score.survivors.pop(name, None)
        return strength

    def _shown(self, op: str, names: set[str], measure: Measure) -> set[str]:
        entries = select(GoldenSet(self.folder), Selection(op=(op,), target=self.target), self.dialect).entries
        if op == GRAPH or op in program_ops():
            # Programs have no survey.
            whole = measure(entries)
            return {*whole.overall.caught, *whole.by_type.caught}
        spec = load_spec(op)
        survey, stock = Survey(spec), Stock(spec, (entry.load() for entry in entries))
        duties = (Duty(fault, kind) for fault in possible_faults(spec) for kind in (None, *COMMON_TYPES))
        return {
            str(duty)
            for duty in duties
            if str(duty) in names and (any(stock.listing(duty)) or self._is_drawn(survey, duty))
        }

    def _is_drawn(self, survey: Survey, duty: Duty) -> bool:
        """The survey draws no invalid cases."""
        kinds = [duty.kind] if duty.kind else [None, *COMMON_TYPES]
        return not duty.fault.skips_rule and any(
            next(survey.showing(duty.fault, kind, lambda case: is_inside(self.target, case)), None) for kind in kinds
        )
