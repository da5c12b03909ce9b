op: BATCH_MATMUL
summary: Multiplies the matrices in the last two axes of two tensors, whose other axes broadcast.
options: BatchMatMulOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 4 if hybrid and asymmetric_quantize_inputs else 1
types:
  - {T: [float32], Y: [float32], O: [float32]}
  - {T: [int8], Y: [int8], O: [int8, int32]}
  - {T: [int16], Y: [int16, int8], O: [int16]}
  - {T: [float32], Y: [int8], O: [float32]}

inputs:
  # adj_x and adj_y exchange the last two axes of their operand.
  x: {type: T, layout: [..., row, depth]}
  y: {type: Y, encodings: [per_channel], layout: [..., depth, column]}
outputs:
  output:
    type: O
    layout: [..., row, column]
    shape: broadcast(x.shape[:-2], y.shape[:-2]) + [x.shape[-1 if adj_x else -2], y.shape[-2 if adj_y else -1]]
attrs:
  adj_x: {default: false}
  adj_y: {default: false}
  # How TFLite quantizes x in a hybrid product. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  depth: x.shape[-2 if adj_x else -1]
  # The answer is that of the floats which y's codes stand for.
  hybrid: x.is_float and not y.is_float
  # A hybrid kernel may quantize each row of x with one scale: so many elements, so far apart.
  shared_scale: [depth, "x.shape[-1] if adj_x else 1"]
  column_axis: y.rank - (2 if adj_y else 1)
  requantized: O in ('int8', 'int16')
  multiplier: x.scale * y.scale / output.scale
  sum_bound: depth * peak_of(x) * peak_of(y)
rules:
  operands_are_matrices:
    holds: x.rank >= 2 and y.rank >= 2
  depths_match:
    holds: depth == y.shape[-1 if adj_y else -2]
  batches_broadcast:
    holds: broadcastable(x.shape[:-2], y.shape[:-2])
undefined:
  rank_above_five:
    kind: past_limit
    when: max(x.rank, y.rank) > 5
    why: TFLite has three batch axes at most; a backend that has more is not wrong.
  sum_can_overflow:
    kind: ambiguous
    when: x.is_float and sum_bound * max([1] + y.scales) * (1 + depth * 2.0**-23) > x.high
    why: Whether a float sum overflows on its way depends on the order of its terms.
  hybrid_input_has_no_range:
    kind: ambiguous
    when: hybrid and (x.has_nan or x.has_inf or x.largest * 2 > x.high)
    why: No scale quantizes such an input, and a backend that does not quantize it has no need of one.
  hybrid_input_empty:
    kind: past_limit
    when: hybrid and 0 in x.shape + y.shape
    why: TFLite divides by the number of batches in some hybrid kernels; an empty answer is as good.
  hybrid_sum_past_the_accumulator:
    kind: past_limit
    when: hybrid and depth * 255 * peak_of(y) >= 2**31
    why: The products of the codes may not fit the 32 bits that hybrid kernels accumulate in.
  hybrid_not_symmetric:
    kind: past_limit
    when: hybrid and (not y.quant or any(y.zero_points))
    why: TFLite's hybrid kernel needs a scale for y, and ignores its zero point.
  scales_not_by_hybrid_column:
    kind: unmodelled
    when: len(y.scales) > 1 and not (hybrid and y.quant.axis == column_axis)
    why: TFLite has several scales only in a hybrid product, and there one for each column of y.
  not_one_scale_each:
    kind: past_limit
    when: requantized and any(len(side.scales) != 1 for side in [x, y, output])
    why: TFLite's integer kernels read one scale from each tensor.
  zero_point_unsupported:
    kind: past_limit
    when: O in ('int16', 'int32') and any(side.zero_point != 0 for side in [x, y, output])
    why: TFLite refuses a zero point with int16, and ignores it when the output is the int32 accumulator.
  accumulator_rescaled:
    kind: ambiguous
    when: O == 'int32' and x.quant and y.quant and output.quant and abs(multiplier - 1) > 1e-6
    why: An int32 output is the accumulator, whatever scale it claims.
  scaled_sum_can_overflow:
    kind: past_limit
    when: requantized and multiplier >= 1 and (multiplier >= 128 or sum_bound * multiplier >= 2**30)
    why: Fixed-point kernels shift the accumulator left for such a multiplier, and have no bits to spare for it here.
  sum_past_the_accumulator:
    kind: past_limit
    when: T == 'int8' and sum_bound >= 2**31
    why: The sum may not fit the 32 bits that int8 kernels accumulate in.

ordinary:
  types: {T: [float32, int8, qint8, qint16], Y: [float32, int8, qint8, qint16], O: [float32, int32, qint8, qint16]}
  as_weights: [Y]
  holds:
    hybrid_weights_are_constant: y.constant or not hybrid

tolerance:
  why: >
    A float sum rounds once per term, in any order. An integer sum is exact, and ways to requantize it differ by a step.
    Double rounding is itself biased by a quarter step for a multiplier from 1/4 to 1/2, so that has no bias check. The
    16-bit multiplier of a 64-bit accumulator shifts large results, so only small ones count there. A hybrid kernel may
    also quantize each row of x to 8 bits, which is exact where it has one value beside 0.
  float: {terms: depth + 1, factors: [x, y], shared_scale: shared_scale if hybrid else None}
  quantized:
    steps: 1 if requantized else 0
    bias: 0.25
    bias_when: not 0.25 <= multiplier < 0.5
    bias_within: 4096 if O == 'int16' else None

examples:
  matrix_for_every_batch:
    inputs: {x: [[[1, 2]], [[3, 4]]], y: [[1, 100], [10, 1000]]}
    outputs: [[[[21, 2100]], [[43, 4300]]]]
  both_adjoint:
    attrs: {adj_x: true, adj_y: true}
    inputs: {x: [[1, 3], [2, 4]], y: [[1, 10]]}
    outputs: [[[21], [43]]]
  each_matrix_squared:
    inputs: {x: [[[[0, 2], [4, 6]], [[1, 3], [5, 7]]]], y: [[[[0, 2], [4, 6]], [[1, 3], [5, 7]]]]}
    outputs: [[[[[8, 12], [24, 44]], [[16, 24], [40, 64]]]]]
  both_zero_points:
    types: {T: int8, O: int8}
    inputs: {x: [[4, 5]], y: [[1], [2]]}
    quant: {x: "quant(1, 3)", y: "quant(1, -2)", output: "quant(1, 100)"}
    outputs: [[[111]]]
  hybrid:
    types: {T: float32, Y: int8}
    inputs: {x: [[3, 3], [0, -1000]], y: [[1, 100], [10, -8]]}
    quant: {y: quant(0.5)}
    outputs: [[[16.5, 138], [-5000, 4000]]]
