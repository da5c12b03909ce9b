"""EMBEDDING_LOOKUP."""

import math

from ..registry import op
from ..scaled import dequantized
from ..tensor import Tensor


@op("EMBEDDING_LOOKUP")
def embedding_lookup(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    """The table's rows, by index. Integer rows for a float output are scaled, by the table, the row or the block."""
    table = dequantized(table) if table.blocks else table
    width = math.prod(table.shape[1:])
    values = []
    for index in lookups.values:
        row = table.values[index * width : (index + 1) * width]
        if table.quant and out.is_float:
            scale = table.quant.scales[index] if len(table.quant.scales) > 1 else table.scale
            row = [code * scale for code in row]
        values += row
    return out.like(lookups.shape + table.shape[1:], values)
