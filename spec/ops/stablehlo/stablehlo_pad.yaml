op: STABLEHLO_PAD
summary: Puts a value before, after and between the elements along each axis. Negative padding at an edge crops.
options: StablehloPadOptions
moves: true
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool,
        complex64, complex128]
excluded:
  int4: &packed TFLite copies whole bytes, though two or four elements share one.
  uint4: *packed
  int2: *packed

inputs:
  operand: {type: T}
  padding_value: {type: T}
outputs:
  output: {type: T, shape: padded_shape, quantized_as: operand}
attrs:
  edge_padding_low: {}
  edge_padding_high: {}
  interior_padding: {}

let:
  padded_shape: >
    [low + size + max(size - 1, 0) * between + high
     for size, low, high, between in zip(operand.shape, edge_padding_low, edge_padding_high, interior_padding)]
rules:
  one_padding_value:
    holds: padding_value.size == 1
  paddings_of_one_length:
    holds: len(edge_padding_low) == len(edge_padding_high) == len(interior_padding)
  interior_not_negative:
    holds: min(interior_padding + [0]) >= 0
unchecked:
  a_padding_per_axis:
    holds: len(edge_padding_low) == operand.rank
    why: TFLite takes 0 for an axis that has none, and ignores any further ones.
  crops_no_more_than_there_is:
    holds: min(padded_shape + [0]) >= 0
    why: TFLite gives an empty output.
undefined:
  rank_out_of_range:
    kind: past_limit
    when: not 1 <= operand.rank <= 8
    why: TFLite takes ranks from 1 to 8.
  quantized_differently:
    kind: past_limit
    when: not operand.quant == padding_value.quant == output.quant
    why: TFLite copies codes without reading their scales.

ordinary:
  types: {T: any}

examples:
  edges_and_interior:
    attrs: {edge_padding_low: [0, 1], edge_padding_high: [1, 0], interior_padding: [0, 2]}
    inputs: {operand: [[1, 2], [3, 4]], padding_value: 9}
    outputs: [[[9, 1, 9, 9, 2], [9, 3, 9, 9, 4], [9, 9, 9, 9, 9]]]
  crops_after_spreading:
    why: Spread, it is 1 0 0 2 0 0 3. One element goes at the start and two at the end.
    attrs: {edge_padding_low: [-1], edge_padding_high: [-2], interior_padding: [2]}
    inputs: {operand: [1, 2, 3], padding_value: 0}
    outputs: [[0, 0, 2, 0]]
