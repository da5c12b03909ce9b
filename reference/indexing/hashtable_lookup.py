"""HASHTABLE_LOOKUP."""

import math

from ..registry import op
from ..tensor import Tensor


@op("HASHTABLE_LOOKUP")
def hashtable_lookup(lookups: Tensor, keys: Tensor, values: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    """For each lookup, the row of values under its key and a hit of 1; else a row of zero bytes and 0."""
    width = math.prod(values.shape[1:])
    table = {key: values.values[row * width : (row + 1) * width] for row, key in enumerate(keys.values)}
    found = [value for lookup in lookups.values for value in table.get(lookup, [values.zero] * width)]
    hits = [int(lookup in table) for lookup in lookups.values]
    return [values.like(lookups.shape + values.shape[1:], found), outs[1].like(lookups.shape, hits)]
