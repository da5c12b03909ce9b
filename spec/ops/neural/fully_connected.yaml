op: FULLY_CONNECTED
summary: Cuts a tensor into rows, multiplies each by a matrix of weights, and adds a bias.
use: [quantized_weighted_sum, accumulator_option]
options: FullyConnectedOptions
version: >
  14 if W == 'int2' else 13 if T == 'int16' and W == 'int4'
  else 11 if T == 'int16' and W == 'int8' and quantized_bias_type != 'FLOAT32' else 7 if W == 'int16'
  else 5 if keep_num_dims else 4 if T == W == 'int8' else 10 if T == 'int8' else 1
types:
  - {T: [float32], W: [float32], B: [float32], O: [float32]}
  - {T: [int8], W: [int8, int4, int2], B: [int32], O: [int8]}
  - {T: [uint8], W: [uint8], B: [int32], O: [uint8, int16]}
  - {T: [int16], W: [int8, int4, int2, int16], B: [int64, int32], O: [int16]}
excluded:
  mixed_signs: TFLite accepts any mix of 8- and 16-bit operands, but reads those not listed here as another type.
  shuffled_weights: SHUFFLED4x16INT8 is the private layout of one old Arm kernel, with a second output as its scratch.
  sparse_weights: A sparse tensor is a way of storing weights, which the golden format does not have.

draw:
  fan_in: between(600, 700) if long else 4 if vast else swept
  channels: between(1, 3) if long else 4 if vast else dim(1, 6, empty=False)
  leading: "[swept // 4] if vast else shape(1 if long else pick([1, 0, 2, 3, 4, 5], weights=[8, 1, 3, 2, 1, 1]), high=3)"
  # Without keep_num_dims, a row may span several dims, or a dim may hold several rows.
  cut: 1 if keep_num_dims else pick([1] + [n for n in range(2, 10) if fan_in % n == 0])
  rows_in_last_dim: 2 if not keep_num_dims and cut == 1 and not vast and chance(0.2) else 1
  asymmetric_weights: W == 'uint8' or (T == W == 'int8' and not per_channel and chance(0.4))
  biased: chance(0.75) or (T, O) == ('uint8', 'int16')
  scale_axis: 0
attrs:
  weights_format: {enum: FullyConnectedOptionsWeightsFormat, default: DEFAULT, draw: "'DEFAULT'"}
  keep_num_dims: {default: false}
  # It has a meaning for hybrid layers only.
  asymmetric_quantize_inputs: {default: false, draw: false}
inputs:
  input: {shape: "leading + ([cut, fan_in // cut] if cut > 1 else [fan_in * rows_in_last_dim])"}
  weights: {shape: [channels, fan_in]}
  bias: {omitted_as: "-1", present: biased}
outputs:
  output:
    type: O
    shape: (input.shape[:-1] if keep_num_dims else [input.size // depth]) + [units]

let:
  channel_axis: 0
  depth: weights.shape[1]
  wide: input.type == 'int16' and (quantized_bias_type != 'INT32' or weights.type == 'int16')
work: input.size * units
rules:
  weights_rank:
    holds: weights.rank == 2
    breaks: [{weights.shape: "weights.shape + [1]"}]
  last_dim_is_depth:
    holds: not keep_num_dims or input.shape[-1:] == [depth]
    breaks: [{when: keep_num_dims, input.shape: "replaced(input.shape, -1, 2 * depth)"}]
unchecked:
  whole_rows:
    holds: depth == 0 or input.size % depth == 0
    why: TFLite drops the elements after the last whole row.
undefined:
  weights_zero_point:
    when: any(weights.zero_points) and weights.type != 'uint8' and not (T == W == 'int8' and len(weights.scales) == 1)
    why: TFLite honours a zero point in signed weights only for int8 with a single scale.
  shuffled_weights:
    when: weights_format != 'DEFAULT'
    why: The shuffled layout is excluded.
  widening_without_bias:
    when: input.type == 'uint8' and output.type == 'int16' and bias is None
    why: TFLite's kernel for this pair of types reads a bias whether or not there is one.
  int2_at_run_time:
    when: weights.type == 'int2' and not weights.constant
    why: TFLite's Python interpreter cannot be fed an int2 tensor, so nothing could witness the case.
edge:
  signed_weights_with_zero_point: weights.type == 'int8' and weights.zero_point != 0

cover:
  vector_input: input.rank == 1
  one_row: input.size == depth and units > 1
  one_unit: units == 1 and input.size > depth
  square_weights: units == depth > 1
  row_spans_dims: input.size > 0 and input.shape[-1] < depth
  dim_holds_rows: input.size > 0 and input.shape[-1] > depth
  dims_kept: keep_num_dims and input.rank > 2 and output.size > units
  dims_flattened: not keep_num_dims and input.rank > 2 and output.size > units
  signed_weights_with_zero_point: weights.type == 'int8' and weights.zero_point != 0
  packed_rows_start_mid_byte: weights.bits < 8 and depth % 2 == 1 and units > 1
  extreme_products: T == W == 'int8' and depth > 1 and 127 in input.values and 127 in weights.values
spread:
  rank: [input.rank, keep_num_dims]
  granularity: [input.type, weights.type, len(weights.scales) > 1]
aims:
  long_run_without_bias:
    {T: int16, W: int8, B: int64, quantized_bias_type: FLOAT32, biased: false, long: true, faint: false, pattern: distinct}
  many_units: {T: int8, W: int8, channels: 19, fan_in: 21, per_channel: true}
  extreme_products: {T: int8, W: int8, pattern: extremes, faint: false, lowest_weight: false, asymmetric_weights: false}
  weights_zero_point: {T: int8, W: int8, per_channel: false, asymmetric_weights: true}

examples:
  two_rows:
    inputs: {input: [[1, 2], [3, 4]], weights: [[1, 10], [100, 1000], [-1, 0]], bias: [0.5, 0, 0]}
    outputs: [[[21.5, 2100, -1], [43.5, 4300, -3]]]
  row_spans_dims:
    inputs: {input: [[[1, 2], [3, 4]]], weights: [[1, 10, 100, 1000]], bias: [0]}
    outputs: [[[4321]]]
  rank_seven:
    xnnpack: It claims an input of rank 7, and then fails to prepare it.
    attrs: {keep_num_dims: true}
    inputs: {input: [1, 2, 3, 4], weights: [[1, 10]], bias: [0]}
    shapes: {input: [1, 1, 1, 1, 1, 2, 2], output: [1, 1, 1, 1, 1, 2, 1]}
    outputs: [[21, 43]]
  rounds_once:
    why: 5 / 4 is 1 here, where a convolution gives 2; halves go away from zero.
    types: {T: int8, W: int8}
    inputs: {input: [[5], [-6], [6]], weights: [[1]], bias: [0]}
    quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(4)}
    outputs: [[[1], [-2], [2]]]
  sum_past_32_bits:
    why: 600 × 32767 × 127 is 2,496,845,400, which is 19,049.4 steps of 2¹⁷.
    types: {T: int16, W: int8, B: int32}
    attrs: {quantized_bias_type: INT32}
    inputs: {input: "[[32767] * 600]", weights: "[[127] * 600]", bias: [0]}
    quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(2**17)}
    outputs: [[[19049]]]
  infinite_result:
    inputs: {input: [[inf], [-inf]], weights: [[2]], bias: [1]}
    outputs: [[[inf], [-inf]]]
