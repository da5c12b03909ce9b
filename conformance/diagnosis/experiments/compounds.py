"""Measures made of two others, for a fault that no plain fact describes: one number less than another, or a product."""

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import Any

import numpy as np

from opgold.spec.tensor import Array

from .facts import PLAIN, REMOTE, Fact, Facts

MAX_OFFERED = 8
MIN_SPARED = 8
MIN_LEVELS = 3
"""Two numbers are related only if the failures have so many values of each."""


def _leaves_a_rest(number: Any, divisor: Any) -> Any:
    return number % np.maximum(divisor, 1) > 0


_RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "=": operator.eq,
    "≠": operator.ne,
    "≤": operator.le,
    "is no multiple of": _leaves_a_rest,
}


def compounds(failures: Sequence[Facts], passes: Sequence[Facts]) -> list[Fact]:
    """Those that are true of every failure and rule out most of the passes, which a trigger has left unexplained."""
    scored = [
        (-spared, fact.cost, fact.name, fact)
        for fact, spared in _candidates(_columns(failures, passes), len(failures))
        if spared >= max(MIN_SPARED, len(passes) / 2)
    ]
    return [fact for *_, fact in sorted(scored, key=lambda each: each[:3])[:MAX_OFFERED]]


def _columns(failures: Sequence[Facts], passes: Sequence[Facts]) -> dict[Fact, Array]:
    """Each number that varies among the failures, under its plainest name."""
    distinct: dict[bytes, tuple[Fact, Array]] = {}
    for fact in sorted(failures[0], key=lambda fact: fact.cost):
        if fact.kind in ("length", "volume") and not fact.is_in_bytes:
            column = np.array([facts.get(fact, np.nan) for facts in (*failures, *passes)], float)
            own = column[: len(failures)]
            if not np.isnan(own).any() and len(np.unique(own)) >= MIN_LEVELS:
                distinct.setdefault(column.tobytes(), (fact, column))
    return dict(distinct.values())


def _candidates(columns: dict[Fact, Array], failures: int) -> Iterator[tuple[Fact, int]]:
    for (first, one), (second, other) in permutations(columns.items(), 2):
        cost, known = (first.cost + second.cost) / 2 + PLAIN, ~np.isnan(one + other)[failures:]
        cost += first.kind == second.kind == "volume"
        for words, relation in _RELATIONS.items():
            with np.errstate(invalid="ignore"):
                met = relation(one, other)
            if met[:failures].all() and (words not in ("=", "≠") or first.name < second.name):
                fact = Fact(
                    f"{first.name} {words} {second.name}",
                    cost + (words != "<") / 10,
                    "flag",
                    parts=(first, second),
                    of=relation,
                )
                yield fact, int((known & ~met[failures:]).sum())
        if first.kind == second.kind == "length" and max(first.cost, second.cost) < REMOTE and first.name < second.name:
            product, name = one * other, f"{first.name} × {second.name}"
            # A small product says only that one of its factors is more than 1.
            if (least := product[:failures].min()) > 4:
                fact = Fact(name, cost, "volume", parts=(first, second), of=operator.mul)
                yield fact, int((product[failures:] < least).sum())
