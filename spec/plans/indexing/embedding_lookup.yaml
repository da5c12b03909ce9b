patterns: [distinct, extremes, wide, specials]

draw:
  dims: shape(pick([2, 3, 4, 5], weights=[5, 2, 1, 1]))
  # Packed rows mostly fill whole bytes: see the divergence.
  packing: max(1, 8 // type_bits(T)) if T == O or chance(0.8) else 1
  block: pick([32, 4, 8]) if T != O and T != 'int8' and len(dims) == 2 and dims[1] < 20 and chance(0.5) else None
inputs:
  lookups: {shape: shape(1), value: "indices(dims[0])", constant: either}
  table:
    shape: dims[:-1] + [dims[-1] * (block or packing)]
    quant: >
      quantization(optional=True) if T == O else None if block
      else quantization(low=0.001, high=4, symmetric=True, axis=0 if dims[0] > 1 and chance(0.6) else None)
    storage: block and block_scales(block, log_real(0.01, 2), 11)
    constant: mostly
outputs:
  output: {quant: table.quant if T == O else None}

rules:
  index_not_negative:
    breaks:
      - {when: lookups.size > 0, lookups.value: "replaced(lookups.values, between(0, lookups.size - 1), -1)"}
  index_in_range:
    breaks:
      - {when: lookups.size > 0, lookups.value: "replaced(lookups.values, -1, dims[0])"}
      - {when: lookups.size > 0, lookups.value: "replaced(lookups.values, 0, lookups.high)"}

let:
  row_bits: prod(table.shape[1:]) * table.bits
cover:
  scale_per_row: len(table.scales) > 1 and lookups.distinct > 1
  scale_per_block: table.encoding == 'blockwise' and table.shape[1] > block_of(table)[1] and lookups.distinct > 1
  scale_per_table: dequantizes and len(table.scales) == 1 and output.size > 0
  packed_negative_codes: dequantizes and table.bits < 8 and min(output.values + [0]) < 0
  rows_are_matrices: table.rank > 2 and prod(table.shape[2:]) > 1
  repeated_index: lookups.distinct < lookups.size
  more_lookups_than_rows: lookups.size > table.shape[0] > 1
  last_row: table.shape[0] > 1 and table.shape[0] - 1 in lookups.values
  no_lookups: lookups.size == 0
  index_past_255: max(lookups.values + [0]) > 255
spread:
  scaling: [T, O, len(table.scales) > 1]
  blocks: table.encoding == 'blockwise' and [T, O]
