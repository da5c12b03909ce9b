"""Few rows that between them hold every wanted combination of a suite's factors."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random
from typing import TypeAlias

from opgold.spec.expression import ExpressionError, evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.suite_schema import Suite

Traits: TypeAlias = dict[str, str]
"""A level for some or all of the factors."""
Group: TypeAlias = tuple[str, ...]


class Covering:
    """The combinations that are still open: each `cross` in full, and every `strength` factors together."""

    def __init__(self, suite: Suite, stored: Iterable[Traits] = ()) -> None:
        self.suite = suite
        varying = [name for name, levels in suite.factors.items() if len(levels) > 1] or [*suite.factors]
        groups = [*map(tuple, suite.cross), *combinations(varying, min(suite.strength, len(varying)))]
        self._open: dict[Group, dict[Group, None]] = {
            group: dict.fromkeys(
                levels
                for levels in product(*(suite.factors[name] for name in group))
                if allows(suite, dict(zip(group, levels)))
            )
            for group in groups
        }
        for traits in stored:
            self.close(traits)

    def open(self) -> Iterator[Traits]:
        return (dict(zip(group, levels)) for group, waiting in self._open.items() for levels in waiting)

    def hardest(self, random: Random) -> Traits | None:
        """One of the group that has most left, since that group sets the number of rows."""
        group, waiting = max(self._open.items(), key=lambda item: len(item[1]))
        return dict(zip(group, random.choice([*waiting]))) if waiting else None

    def close(self, traits: Traits) -> None:
        for group, waiting in self._open.items():
            waiting.pop(tuple(traits.get(name, "") for name in group), None)

    def completed(self, start: Traits, random: Random, *, greedy: bool = True) -> Traits | None:
        """A whole row, each further level chosen to close most. None where the choices run into an `unless`."""
        row = dict(start)
        for name in random.sample([*self.suite.factors], len(self.suite.factors)):
            if name in row:
                continue
            decided = [
                (group, waiting)
                for group, waiting in self._open.items()
                if greedy and waiting and name in group and all(other in row or other == name for other in group)
            ]

            def gain(level: str, name: str = name, decided: list[tuple[Group, dict[Group, None]]] = decided) -> int:
                row[name] = level
                return sum(tuple([row[other] for other in group]) in waiting for group, waiting in decided)

            levels = random.sample([*self.suite.factors[name]], len(self.suite.factors[name]))
            ranked = sorted(levels, key=gain, reverse=True)
            if (best := next((level for level in ranked if allows(self.suite, row | {name: level})), None)) is None:
                return None
            row[name] = best
        return {name: row[name] for name in self.suite.factors}


def allows(suite: Suite, traits: Traits) -> bool:
    """An `unless` that needs a factor which has no level yet rules nothing out."""
    names = CONSTANTS | {"op": suite.spec.op} | suite.pins(traits) if suite.unless else {}
    for condition in suite.unless:
        try:
            if evaluate(condition, names, all_functions()):
                return False
        except ExpressionError:
            if len(traits) == len(suite.factors):
                raise
    return True
