"""Faults of EMBEDDING_LOOKUP."""

from dataclasses import replace

from opgold.reference.indexing.embedding_lookup import embedding_lookup
from opgold.reference.tensor import Blocks, Quant, Tensor

from ...fault import fault, unaffected

OP = "EMBEDDING_LOOKUP"


@fault(OP, mistake="A row takes the scale at its place in the output.", fix="Index the scales by the lookup.")
def scale_by_output_row(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    scales = table.quant.scales if table.quant else ()
    unaffected(len(scales) < 2)
    codes = embedding_lookup(lookups, replace(table, quant=None), out=out)
    width = table.size // len(scales)
    return codes.with_values(code * scales[at // width % len(scales)] for at, code in enumerate(codes.values))


@fault(OP, mistake="Every row takes the first scale.", fix="Use the scale of the row that is looked up.")
def first_row_scale_for_all(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    unaffected(len(table.quant.scales if table.quant else ()) < 2)
    return embedding_lookup(lookups, replace(table, quant=Quant((table.scale,), (0,))), out=out)


@fault(OP, mistake="Packed codes are not sign-extended.", fix="Extend the top bit of each code.")
def packed_codes_unsigned(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    unaffected(table.type not in ("int4", "int2") or not out.is_float)
    levels = 16 if table.type == "int4" else 4
    return embedding_lookup(lookups, table.with_values(code % levels for code in table.values), out=out)


@fault(OP, mistake="The high half of a byte is taken as its first int4.", fix="The low half comes first.")
def high_nibble_first(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    unaffected(table.type != "int4" or not out.is_float)
    padded = [*table.values, 0]
    return embedding_lookup(lookups, table.with_values(padded[at ^ 1] for at in range(table.size)), out=out)


@fault(OP, mistake="Rows are taken to start shape[1] elements apart.", fix="Multiply all dims after the first.")
def row_stride_from_second_dim(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    unaffected(table.rank < 3 or table.size == 0)
    width = table.size // table.shape[0]
    rows = [table.values[row * table.shape[1] :][:width] for row in range(table.shape[0])]
    return embedding_lookup(lookups, table.with_values(value for row in rows for value in row), out=out)


@fault(OP, mistake="A row's first block scale serves all its blocks.", fix="Scale each block by its own.")
def first_block_scale_for_all(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not table.blocks)
    assert table.blocks
    scales = table.blocks.scales[:: table.shape[1] // table.blocks.size]
    return embedding_lookup(lookups, replace(table, blocks=Blocks(table.shape[1], scales)), out=out)
