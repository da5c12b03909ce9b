op: FULLY_CONNECTED
summary: Cuts a tensor into rows, multiplies each by a matrix of weights, and adds a bias.
use: [weighted_sum]
options: FullyConnectedOptions
version: >
  14 if W == 'int2' else 13 if T == 'int16' and W == 'int4'
  else 12 if hybrid and W == 'int8' and len(weights.scales) > 1 else 8 if weights.encoding == 'sparse'
  else 11 if T == 'int16' and W == 'int8' and quantized_bias_type != 'FLOAT32' else 7 if W == 'int16'
  else 5 if keep_num_dims else 4 if T == W == 'int8' else 10 if T == 'int8'
  else (9 if asymmetric_quantize_inputs else 3) if hybrid and W == 'int8' else 1
types:
  - {T: [float32], W: [float32], B: [float32], O: [float32]}
  - {T: [int8], W: [int8, int4, int2], B: [int32], O: [int8]}
  - {T: [uint8], W: [uint8], B: [int32], O: [uint8, int16]}
  - {T: [int16], W: [int8, int4, int2, int16], B: [int64, int32], O: [int16]}
  - {T: [float32], W: [int8, int4, int2], B: [float32], O: [float32]}
excluded:
  mixed_signs: TFLite accepts any mix of 8- and 16-bit operands, but reads those not listed here as another type.
  shuffled_weights: SHUFFLED4x16INT8 is the private layout of one old Arm kernel, with a second output as its scratch.
  hybrid_uint8: With a float input, TFLite reads uint8 weights as int8, as its first converter wrote them.

inputs:
  # Of any shape: it is read as rows of `depth` elements.
  input: {type: T}
  weights: {type: W, part: weights, encodings: [per_channel, blockwise, sparse], layout: [unit, depth]}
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
  # How TFLite quantizes the input of a hybrid layer. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  channel_axis: 0
  depth: weights.shape[1]
  shared_scale: [depth, 1]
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
    when: any(weights.zero_points) and weights.type != 'uint8' and not (T == W == 'int8' and weights.encoding == 'per_tensor')
    why: TFLite honours a zero point in signed weights only for int8 with a single scale.
  shuffled_weights:
    kind: unmodelled
    when: weights_format != 'DEFAULT'
    why: The shuffled layout is excluded.
  widening_without_bias:
    kind: past_limit
    when: input.type == 'uint8' and output.type == 'int16' and bias is None
    why: TFLite's kernel for this pair of types reads a bias whether or not there is one.
  blocks_of_another_kind:
    kind: unmodelled
    when: weights.encoding == 'blockwise' and not (hybrid and W == 'int4' and depth % block_of(weights)[1] == 0)
    why: TFLite has scales by the block only for int4 weights in whole blocks, with a float input.
  sparse_in_another_layout:
    kind: past_limit
    when: >
      weights.encoding == 'sparse' and not (walk_of(weights) == [0, 1] and compressed_levels(weights) == [1]
      and (block_of(weights) in ([1, 1], [1, 4]) if W == 'float32'
      else W == 'int8' and T != 'int16' and block_of(weights) == [1, 16] and weights.quant))
    why: TFLite's sparse kernels take compressed rows, of floats singly or in fours, or of int8 codes in sixteens.
  sparse_with_special_input:
    kind: ambiguous
    when: weights.encoding == 'sparse' and (input.has_nan or input.has_inf)
    why: A kernel may skip the zeros or multiply them out, and 0 × ∞ is NaN.
  sparse_hybrid_rows:
    kind: past_limit
    when: weights.encoding == 'sparse' and hybrid and (depth > 255 * 16 or input.shape[-1:] != [depth])
    why: TFLite's sparse hybrid kernel takes the input's last dim for the depth, and counts a row's blocks in 8 bits.
  int2_at_run_time:
    kind: unmodelled
    when: weights.type == 'int2' and not weights.constant
    why: TFLite's Python interpreter cannot be fed an int2 tensor, so nothing could witness the case.

ordinary:
  # No published scheme has weights of 16 bits, nor of 2 for a quantized input.
  types: {T: [float32, qint8, quint8, qint16], W: [float32, qint8, qint4, qint2, quint8], O: [float32, qint8, quint8, qint16]}
  holds:
    one_type: T == O
    int2_only_in_hybrids: W != 'int2' or hybrid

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
  hybrid_rows_have_their_own_scale:
    types: {T: float32, W: int8}
    attrs: {asymmetric_quantize_inputs: true}
    inputs: {input: [[3, 0, 3], [0, -1000, -1000]], weights: [[1, 10, 100], [-2, 4, 8]], bias: [0.5, 0]}
    quant: {weights: "quant([1, 0.25])"}
    outputs: [[[303.5, 4.5], [-109999.5, -3000]]]
  a_scale_per_block:
    why: Each unit has 32 × 3 × (its first code × its first scale + its second code × its second scale).
    types: {T: float32, W: int4}
    inputs: {input: "[[3] * 64]", weights: "[[code] * 32 + [-8] * 32 for code in [1, 2, 3, 7]]", bias: [0, 0, 0, 1]}
    storage: {weights: "blockwise(32, [1, 0.5, 2, 0.25, 4, 1, 1, 2])"}
    outputs: [[[-288, 192, 384, -863]]]
  sparse_rows:
    inputs: {input: [[1, 10, 100]], weights: [[0, 2, 3], [0, 0, 0], [4, 0, 0]], bias: [0, 0.5, 0]}
    storage: {weights: sparse(self)}
    outputs: [[[320, 0.5, 4]]]
  infinite_result:
    inputs: {input: [[inf], [-inf]], weights: [[2]], bias: [1]}
    outputs: [[[inf], [-inf]]]
