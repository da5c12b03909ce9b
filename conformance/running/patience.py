"""When a backend that only hangs is given up."""

import random
from collections.abc import Collection, Container
from typing import TypeVar

from ..judging.outcome import Outcome

T = TypeVar("T")

MAX_HANGS = 8


class Patience:
    """It runs out only while the backend has computed nothing. A hang on a `known` case costs none."""

    def __init__(self, known: Container[str] = ()) -> None:
        self._known, self.hangs, self.computes = known, 0, False

    def hear(self, case: str, valid: bool, outcome: Outcome) -> None:
        self.computes |= valid and outcome.verdict in ("pass", "wrong")
        self.hangs += outcome.verdict == "timeout" and not self.computes and case not in self._known

    @property
    def lost(self) -> str:
        """Why, once it is."""
        hopeless = self.hangs >= MAX_HANGS and not self.computes
        return f"the backend hung on {self.hangs} cases and computed none, so it was given up" if hopeless else ""


def shuffled(items: Collection[T]) -> list[T]:
    """The same way each time."""
    return random.Random(0).sample(list(items), len(items))
