"""Faults of TOPK_V2."""

import math
from collections.abc import Callable
from typing import Any

from opgold.reference.indexing.topk_v2 import ranking
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _taking(choose: Callable[[list[Any], int], list[int]], x: Tensor, k: Tensor, outs: list[Tensor]) -> list[Tensor]:
    """`choose` gives the indices to take from one row."""
    unaffected(k.item < 1)
    chosen = [(row, choose(row, k.item)) for row in x.rows()]
    shape = (*x.shape[:-1], k.item)
    return [
        x.like(shape, (row[index] for row, indices in chosen for index in indices)),
        outs[1].like(shape, (index for _, indices in chosen for index in indices)),
    ]


def _ranked_by(key: Callable[[Any], Any], x: Tensor, k: Tensor, outs: list[Tensor], dialect: str) -> list[Tensor]:
    def choose(row: list[Any], count: int) -> list[int]:
        return ranking(list(map(key, row)), higher_index_first=dialect == "nnapi")[:count]

    return _taking(choose, x, k, outs)


@fault(
    "TOPK_V2",
    mistake="Equal values come out in the other order of their indices.",
    fix="Break ties by index: the lower first in TFLite, the higher first in NNAPI.",
)
def ties_reversed(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    return _taking(lambda row, count: ranking(row, higher_index_first=dialect != "nnapi")[:count], x, k, outs)


@fault(
    "TOPK_V2",
    mistake="A selection sort swaps elements within the row, which reorders equal values.",
    fix="Compare (value, index) pairs, so that the sort need not be stable.",
)
def unstable_sort(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    def choose(row: list[Any], count: int) -> list[int]:
        order = list(range(len(row)))
        for place in range(count):
            best = max(range(place, len(row)), key=lambda at: row[order[at]])
            order[place], order[best] = order[best], order[place]
        return order[:count]

    unaffected(dialect == "nnapi" or k.item * x.size > 50_000 or any(value != value for value in x.values))
    return _taking(choose, x, k, outs)


@fault("TOPK_V2", mistake="NaN ranks above every number.", fix="Test for NaN in the comparator, and put it last.")
def nan_first(x: Tensor, k: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    unaffected(all(value == value for value in x.values))
    return _taking(lambda row, count: sorted(ranking(row), key=lambda at: row[at] == row[at])[:count], x, k, outs)


@fault(
    "TOPK_V2",
    mistake="Floats are compared as signed integers, which reverses the negative ones.",
    fix="Flip the magnitude bits of a negative float before comparing its bits.",
)
def floats_compared_as_bits(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    unaffected(not x.is_float)
    return _ranked_by(lambda v: v if v != v else (math.copysign(1, v), abs(v)), x, k, outs, dialect)


@fault(
    "TOPK_V2",
    mistake="Values are compared by subtracting them, which overflows when they are far apart.",
    fix="Compare with < and >.",
)
def compared_by_subtraction(x: Tensor, k: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    def choose(row: list[Any], count: int) -> list[int]:
        best = 0
        for index, value in enumerate(row):
            best = index if 0 < (value - row[best]) % (1 << 32) < 1 << 31 else best
        return [best]

    unaffected(x.type != "int32" or k.item != 1)
    return _taking(choose, x, k, outs)


@fault(
    "TOPK_V2",
    mistake="The running best starts at 0 with index 0, so a row of negative values never replaces it.",
    fix="Start from the row's first element.",
)
def best_starts_at_zero(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    values, indices = _ranked_by(lambda value: value, x, k, outs, dialect)
    return [
        values.with_values(0 if value < 0 else value for value in values.values),
        indices.with_values(0 if value < 0 else index for value, index in zip(values.values, indices.values)),
    ]


@fault(
    "TOPK_V2",
    mistake="A chosen element is overwritten with -infinity, and is chosen again when only those are left.",
    fix="Mark chosen elements apart from their values.",
)
def chosen_marked_as_minus_infinity(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    unaffected(-math.inf not in x.values)
    values, indices = _ranked_by(lambda value: value, x, k, outs, dialect)
    return [values, indices.with_values(0 if v == -math.inf else at for v, at in zip(values.values, indices.values))]


@fault("TOPK_V2", mistake="The k largest come out in rising order.", fix="Write the heap out from its far end.")
def rising_order(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    return _taking(lambda row, count: ranking(row, higher_index_first=dialect == "nnapi")[:count][::-1], x, k, outs)


@fault(
    "TOPK_V2",
    mistake="With sorted = false, the k smallest are returned.",
    fix="Select the k largest first: `sorted` only decides their order.",
)
def unsorted_takes_smallest(x: Tensor, k: Tensor, *, outs: list[Tensor], sorted: bool = True) -> list[Tensor]:
    unaffected(sorted)
    return _taking(lambda row, count: ranking(row)[::-1][:count], x, k, outs)


@fault("TOPK_V2", mistake="Indices count from the start of the tensor.", fix="Count them from the start of the row.")
def indices_into_the_tensor(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    values, indices = _ranked_by(lambda value: value, x, k, outs, dialect)
    return [values, indices.with_values(index + at // k.item * x.shape[-1] for at, index in enumerate(indices.values))]


@fault("TOPK_V2", mistake="Indices are held in 8 bits.", fix="Hold them in the output's index type.")
def indices_in_8_bits(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    unaffected(x.shape[-1] <= 256)
    values, indices = _ranked_by(lambda value: value, x, k, outs, dialect)
    return [values, indices.with_values(index % 256 for index in indices.values)]


@fault("TOPK_V2", mistake="Indices are held in 16 bits.", fix="Hold them in the output's index type.", large=True)
def indices_in_16_bits(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    unaffected(x.shape[-1] <= 65_536)
    values, indices = _ranked_by(lambda value: value, x, k, outs, dialect)
    return [values, indices.with_values(index % 65_536 for index in indices.values)]
