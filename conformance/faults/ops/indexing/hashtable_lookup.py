"""Faults of HASHTABLE_LOOKUP."""

import math
from bisect import bisect_left
from collections.abc import Callable

from opgold.reference.indexing.hashtable_lookup import hashtable_lookup
from opgold.reference.numbers import f32, wrap
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _searching(find: Callable[[int], int | None], lookups: Tensor, values: Tensor, outs: list[Tensor]) -> list[Tensor]:
    """`find` gives a lookup's row, or None for a miss."""
    rows = lookups.with_values(-1 if (row := find(lookup)) is None else row for lookup in lookups.values)
    return hashtable_lookup(rows, lookups.like(values.shape[:1], range(values.shape[0])), values, outs=outs)


def _bisecting(
    order: Callable[[int, int], float], keys: Tensor, lookups: Tensor, values: Tensor, outs: list[Tensor]
) -> list[Tensor]:
    """`order` is a C comparator."""

    def find(lookup: int) -> int | None:
        low, high = 0, keys.size
        while low < high:
            middle = (low + high) // 2
            sign = order(lookup, keys.values[middle])
            if sign == 0:
                return middle
            low, high = (low, middle) if sign < 0 else (middle + 1, high)
        return None

    return _searching(find, lookups, values, outs)


@fault(
    "HASHTABLE_LOOKUP",
    mistake="Keys are compared by subtracting them, which overflows when they are 2³¹ or more apart.",
    fix="Return (a > b) - (a < b).",
)
def keys_compared_by_subtraction(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _bisecting(lambda a, b: wrap(a - b, "int32"), keys, lookups, values, outs)


@fault("HASHTABLE_LOOKUP", mistake="Keys are compared as unsigned.", fix="Compare them as int32.")
def keys_compared_unsigned(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _bisecting(lambda a, b: a % (1 << 32) - b % (1 << 32), keys, lookups, values, outs)


@fault("HASHTABLE_LOOKUP", mistake="Keys are compared as float32.", fix="Compare them as int32.")
def keys_compared_as_floats(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _bisecting(lambda a, b: f32(a) - f32(b), keys, lookups, values, outs)


@fault("HASHTABLE_LOOKUP", mistake="Only the low 16 bits of a key are compared.", fix="Compare all 32.")
def keys_in_16_bits(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    rows = {key % 65_536: row for row, key in reversed(list(enumerate(keys.values)))}
    return _searching(lambda lookup: rows.get(lookup % 65_536), lookups, values, outs)


@fault(
    "HASHTABLE_LOOKUP", mistake="The search never reaches the last key.", fix="Search the half-open range [0, count)."
)
def last_key_missed(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    unaffected(keys.size < 2)
    return _searching({key: row for row, key in enumerate(keys.values[:-1])}.get, lookups, values, outs)


@fault("HASHTABLE_LOOKUP", mistake="A hit in row 0 is taken for a miss.", fix="Mark a miss with -1, and test for >= 0.")
def first_key_missed(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _searching({key: row for row, key in enumerate(keys.values) if row}.get, lookups, values, outs)


@fault(
    "HASHTABLE_LOOKUP",
    mistake="The first key that is not below the lookup is taken for a hit.",
    fix="After lower_bound, check that the key is equal.",
)
def next_key_taken(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _searching(lambda lookup: bisect_left(keys.values, lookup), lookups, values, outs)


def _missing_as(fill: Callable[[list[object], int], list[object]], right: list[Tensor]) -> list[Tensor]:
    """`fill` gives a missed row from the output so far and the row's length."""
    output, hits = right
    width, filled = math.prod(output.shape[1:]), list[object]()
    for at, hit in enumerate(hits.values):
        filled += output.values[at * width : (at + 1) * width] if hit else fill(filled, width)
    return [output.with_values(filled), hits]


@fault("HASHTABLE_LOOKUP", mistake="A miss is filled with the zero point.", fix="Fill it with zero bytes.")
def miss_as_zero_point(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    unaffected(not values.zero_point)
    return _missing_as(lambda _, width: [values.zero_point] * width, hashtable_lookup(lookups, keys, values, outs=outs))


@fault("HASHTABLE_LOOKUP", mistake="A miss repeats the row before it.", fix="Clear the row on each miss.")
def miss_keeps_last_row(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    right = hashtable_lookup(lookups, keys, values, outs=outs)
    return _missing_as(lambda filled, width: filled[len(filled) - width :] or [values.zero] * width, right)


@fault("HASHTABLE_LOOKUP", mistake="A hit is reported as 255, a vector comparison's mask.", fix="Write 1.")
def hit_as_mask(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    output, hits = hashtable_lookup(lookups, keys, values, outs=outs)
    return [output, hits.with_values(255 * hit for hit in hits.values)]


@fault("HASHTABLE_LOOKUP", mistake="The row that was found is held in 8 bits.", fix="Hold it in size_t.")
def row_in_8_bits(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    unaffected(keys.size <= 256)
    return _searching({key: row % 256 for row, key in enumerate(keys.values)}.get, lookups, values, outs)
