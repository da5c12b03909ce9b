op: FULLY_CONNECTED
summary: Cuts a tensor into rows, multiplies each by a matrix of weights, and adds a bias.
use: [weighted_sum]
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

inputs:
  # Of any shape: it is read as rows of `depth` elements.
  input: {type: T}
  weights: {type: W, part: weights, encodings: [per_channel], layout: [unit, depth]}
  bias: {type: B, part: bias, encodings: [per_channel], layout: [unit], optional: true, omitted_as: "-1"}
outputs:
  output:
    type: O
    layout: [..., unit]
    shape: (input.shape[:-1] if keep_num_dims else [input.size // depth]) + [units]
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  # For int16 input, the type of both bias and accumulator. Unset (FLOAT32), it means INT64.
  quantized_bias_type: {enum: TensorType, default: FLOAT32}
  weights_format: {enum: FullyConnectedOptionsWeightsFormat, default: DEFAULT}
  keep_num_dims: {default: false}
  # It has a meaning for hybrid layers only.
  asymmetric_quantize_inputs: {default: false}

let:
  channel_axis: 0
  depth: weights.shape[1]
  wide: input.type == 'int16' and (quantized_bias_type != 'INT32' or weights.type == 'int16')
rules:
  bias_length:
    holds: bias is None or bias.size == units
  weights_rank:
    holds: weights.rank == 2
  last_dim_is_depth:
    holds: not keep_num_dims or input.shape[-1:] == [depth]
unchecked:
  whole_rows:
    holds: depth == 0 or input.size % depth == 0
    why: TFLite drops the elements after the last whole row.
undefined:
  bias_type_unannounced:
    kind: ambiguous
    when: >
      input.type == 'int16' and bias is not None
      and upper(bias.type) != ('INT64' if quantized_bias_type == 'FLOAT32' else quantized_bias_type)
    why: TFLite goes by the option, not by the tensor. It refuses a mismatch, or reads an int32 bias as int64.
  weights_zero_point:
    kind: past_limit
    when: any(weights.zero_points) and weights.type != 'uint8' and not (T == W == 'int8' and len(weights.scales) == 1)
    why: TFLite honours a zero point in signed weights only for int8 with a single scale.
  shuffled_weights:
    kind: unmodelled
    when: weights_format != 'DEFAULT'
    why: The shuffled layout is excluded.
  widening_without_bias:
    kind: past_limit
    when: input.type == 'uint8' and output.type == 'int16' and bias is None
    why: TFLite's kernel for this pair of types reads a bias whether or not there is one.
  int2_at_run_time:
    kind: unmodelled
    when: weights.type == 'int2' and not weights.constant
    why: TFLite's Python interpreter cannot be fed an int2 tensor, so nothing could witness the case.

ordinary:
  # No published scheme has weights of 2 or 16 bits.
  types: {T: [float32, qint8, quint8, qint16], W: [float32, qint8, qint4, quint8], O: [float32, qint8, quint8, qint16]}
  holds:
    one_type: T == O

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
