"""Failures that are taken to have one cause, and what speaks against adding more."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple, TypeVar

from ...judging.report import Diagnosis, Result

MOST = 0.7
MAX_ERROR_RATIO = 50
"""Errors further apart than this are not one mistake's: one is a rounding, and the other a wrong number."""
_MANNERS = (
    "^(zero|always|NaN|infinite)|never written",
    "another element|another order",
    "^slightly off|^off by one",
    "^off by|times the right|wrong sign",
    "saturated|clamped",
)
"""Families of what diagnosis says under `how`. One mistake gets different words of a family in different ops."""

K = TypeVar("K", bound=Hashable)


class Failure(NamedTuple):
    result: Result
    diagnosis: Diagnosis
    symptom: str

    @property
    def suspects(self) -> dict[str, float]:
        return self.result.clues.suspects if self.result.clues else {}

    @property
    def trigger(self) -> str:
        """Its condition, if it has one: without the nearest pass, which differs from op to op."""
        found = re.match(r"(?:sometimes )?fails (when [^;]+)", self.diagnosis.trigger)
        return found[1] if found else ""

    @property
    def has_one_cause(self) -> bool:
        """Whether experiments showed that of its group. A trigger of several types may stand for several."""
        return bool(self.trigger) and " or " not in self.trigger

    @property
    def manner(self) -> str:
        return next((words for words in _MANNERS if re.search(words, self.diagnosis.how)), "")


@dataclass(eq=False)
class Cause:
    text: str
    failures: list[Failure] = field(default_factory=list)
    followers: list[Failure] = field(default_factory=list)
    """Graphs that hold such a layer, and invalid cases whose control broke down in the same way."""
    named: bool = False
    """By a fault of the catalogue, or a divergence."""

    @property
    def ops(self) -> set[str]:
        return {failure.result.op for failure in self.failures}


def grouped(failures: Iterable[Failure], key: Callable[[Failure], K]) -> dict[K, list[Failure]]:
    groups: dict[K, list[Failure]] = {}
    for failure in failures:
        groups.setdefault(key(failure), []).append(failure)
    return groups


def shared(values: Iterable[str]) -> str:
    """The one that most have, or "" where there is none."""
    counts = Counter(values)
    return next((value for value, count in counts.items() if count >= MOST * counts.total()), "")


def differ_in_manner(some: list[Failure], others: list[Failure]) -> bool:
    return len({shared(failure.manner for failure in side) for side in (some, others)} - {""}) > 1


def are_at_odds(some: list[Failure], others: list[Failure]) -> bool:
    """Whether the outputs are wrong in plainly different ways."""
    if differ_in_manner(some, others):
        return True
    errors = [
        median(own)
        for side in (some, others)
        if (own := [f.result.clues.damage.error for f in side if f.result.clues and f.result.clues.damage])
    ]
    return bool(errors) and max(errors) > MAX_ERROR_RATIO * min(errors) and max(errors) > 0.1
