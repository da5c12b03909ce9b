"""Failures that are taken to have one cause."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ...judging.report import Diagnosis, Result

MOST = 0.7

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
