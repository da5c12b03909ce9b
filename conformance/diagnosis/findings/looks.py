"""How a set of outputs is wrong, as far as that speaks against merging it with another."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from .cause import MOST, Failure

GROSS = 0.1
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


class Look(NamedTuple):
    manner: str
    """That of most of them, if any."""
    error: float | None

    def differs_in_manner(self, other: "Look") -> bool:
        return bool(self.manner and other.manner) and self.manner != other.manner

    def is_at_odds(self, other: "Look") -> bool:
        errors = [error for error in (self.error, other.error) if error is not None]
        return self.differs_in_manner(other) or max(errors, default=0) > max(
            GROSS, MAX_ERROR_RATIO * min(errors, default=0)
        )


def look_of(failures: Sequence[Failure]) -> Look:
    manners = Counter[str]()
    for how, count in Counter(failure.diagnosis.how for failure in failures).items():
        manners[next((family for family in _MANNERS if re.search(family, how)), "")] += count
    errors = [result.clues.damage.error for result, *_ in failures if result.clues and result.clues.damage]
    manner = next((family for family, count in manners.items() if count >= MOST * len(failures)), "")
    return Look(manner, median(errors) if errors else None)
