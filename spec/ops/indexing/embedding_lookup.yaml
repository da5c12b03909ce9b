op: EMBEDDING_LOOKUP
summary: Picks rows of a table by index, and turns quantized rows into floats where the output is float.
version: 4 if T == 'int4' or len(table.scales) > 1 else 5 if T == 'int2' else 1
data: table
types:
  - {T: [float32], O: [float32]}
  - {T: [int8, int4, int2], O: [float32, float16]}
  - {T: [float16], O: [float16]}
  - {T: [bfloat16], O: [bfloat16]}
  - {T: [float64], O: [float64]}
  - {T: [int2], O: [int2]}
  - {T: [int4], O: [int4]}
  - {T: [int8], O: [int8]}
  - {T: [int16], O: [int16]}
  - {T: [int32], O: [int32]}
  - {T: [int64], O: [int64]}
  - {T: [uint4], O: [uint4]}
  - {T: [uint8], O: [uint8]}
  - {T: [uint16], O: [uint16]}
  - {T: [uint32], O: [uint32]}
  - {T: [uint64], O: [uint64]}
  - {T: [bool], O: [bool]}
  - {T: [complex64], O: [complex64]}
  - {T: [complex128], O: [complex128]}
excluded:
  string: TFLite copies a string table's bytes as if its rows had one length, and crashes.
  other_tables_to_float: For a float output TFLite reads the bytes of any other table as int8, those of uint8 too.

inputs:
  lookups: {type: int32, part: index, layout: [lookup]}
  table: {type: T, part: weights, encodings: [per_channel, blockwise], layout: [row, ...]}
outputs:
  output: {type: O, layout: [lookup, ...], shape: "lookups.shape + table.shape[1:]"}

let:
  dequantizes: T != O
rules:
  index_not_negative:
    holds: min(lookups.values + [0]) >= 0
  index_in_range:
    holds: all(each(lookups.values) < table.shape[0])
undefined:
  table_cannot_be_fed:
    kind: unmodelled
    when: T in ['int2', 'uint4'] and not table.constant
    why: These types exist as stored weights only. The interpreter's Python binding cannot feed them.
  other_ranks:
    kind: past_limit
    when: lookups.rank != 1 or table.rank < 2
    why: TFLite takes a vector of lookups and a table of two or more dims; a backend that does more is not wrong.
  no_rows:
    kind: past_limit
    when: table.shape[:1] == [0]
    why: TFLite refuses some tables without rows even when nothing is looked up, so either answer is defensible.
  blocks_of_another_kind:
    kind: unmodelled
    when: >
      table.encoding == 'blockwise' and not (dequantizes and table.bits < 8 and table.rank == 2
      and table.shape[1] % block_of(table)[1] == 0 and block_of(table)[1] * table.bits % 8 == 0)
    why: TFLite has scales by the block only for a matrix of int4 or int2 in whole blocks and bytes, with a float output.
  not_symmetric_by_row:
    kind: past_limit
    when: dequantizes and (table.encoding == 'plain' or any(table.zero_points) or (len(table.scales) > 1 and table.quant.axis != 0))
    why: TFLite dequantizes only with a zero point of 0, and one scale for the table or for each row.

ordinary:
  types: {T: [float32, int8, uint8, qint8, qint4, qint2, quint8], O: [float32, int8, uint8]}
  holds:
    scale_per_row: len(table.scales) < 2 or table.quant.axis == 0

tolerance:
  why: A copy is exact, and so is one float32 product. A float16 kernel may round the scale before it rounds the product.
  float: {ulps: 2 if dequantizes and O == 'float16' else 0}

examples:
  rows:
    inputs: {lookups: [2, 0, 2], table: [[1, 2], [3, 4], [5, 6]]}
    outputs: [[[5, 6], [1, 2], [5, 6]]]
  scale_per_row:
    types: {T: int8, O: float32}
    quant: {table: "quant([0.5, 2])"}
    inputs: {lookups: [1, 0], table: [[1, -128], [3, 127]]}
    outputs: [[[6, 254], [0.5, -64]]]
  odd_int4_rows:
    types: {T: int4, O: float32}
    quant: {table: quant(1)}
    inputs: {lookups: [1], table: [[1, 2, 3], [4, 5, 6]]}
    outputs: [[[4, 5, 6]]]
  scale_per_block:
    types: {T: int4, O: float32}
    storage: {table: "blockwise(2, [1, 2, 0.5, 4])"}
    inputs: {lookups: [1, 0], table: [[1, 2, 3, 4], [5, 6, 7, -8]]}
    outputs: [[[2.5, 3, 28, -32], [1, 2, 6, 8]]]
  past_the_last_row:
    inputs: {lookups: [2, 3, 2], table: [[1, 2], [3, 4], [5, 6]]}
    breaks: index_in_range
    control: rows
