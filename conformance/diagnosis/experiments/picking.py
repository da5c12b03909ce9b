"""Picks a few of many."""

import random
from collections.abc import Sequence
from typing import TypeVar

from .facts import Facts

T = TypeVar("T")


def some_of(rng: random.Random, items: Sequence[T], count: int) -> list[T]:
    return rng.sample(items, min(len(items), count))


def far_apart(items: Sequence[tuple[Facts, T]], count: int) -> list[T]:
    """The first, and then each time the one whose facts are least like those of any chosen so far."""
    traits = [{*map(hash, facts.items())} for facts, _ in items]
    chosen, nearest = [0][: len(items)], [len(own) for own in traits]
    while chosen and len(chosen) < min(count, len(items)):
        nearest = [min(old, len(own - traits[chosen[-1]])) for old, own in zip(nearest, traits)]
        chosen.append(max((at for at in range(len(items)) if at not in chosen), key=nearest.__getitem__))
    return [items[at][1] for at in chosen]
