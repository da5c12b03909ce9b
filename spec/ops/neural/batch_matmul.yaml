op: BATCH_MATMUL
summary: Multiplies the matrices in the last two axes of two tensors, whose other axes broadcast.
options: BatchMatMulOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - {T: [float32], Y: [float32], O: [float32]}
  - {T: [int8], Y: [int8], O: [int8, int32]}
  - {T: [int16], Y: [int16, int8], O: [int16]}
excluded:
  hybrid: >
    With a float x and an integer y, each runtime quantizes x in a way of its own, or not at all, so there is no one
    answer to hold it to.
patterns: [distinct, ties, extremes, wide, runs, specials]

draw:
  long: false
  heavy: long and T == 'int16'
  # Faint operands make small sums, which need a multiplier above 1 or fall on exact halves.
  faint: T != 'float32' and chance(0.15)
  # A float y keeps the sums finite.
  reach: 1e15 if pattern == 'wide' else 0.9 / inner if pattern == 'extremes' else None
  batch_shapes: "[[], []] if vast or long else [[min(n, 3) for n in dims] for dims in broadcast_shapes(2, 3)]"
  # Sweeps stretch `swept`. The one case past 64 KiB has that length in rows, as a sum so long would hide a mistake.
  swept: dim(1, 6, empty=False)
  vast: swept > 10000
  square: not vast and not long and chance(0.1)
  height: swept // 4 if vast else inner if square else between(1, 2) if long else dim(1, 4)
  width: 4 if vast else inner if square else between(1, 2) if long else dim(1, 5)
  inner: between(600, 700) if long else between(2, 4) if square else 4 if vast else swept
attrs:
  adj_x: {default: false}
  adj_y: {default: false}
  # It has a meaning for hybrid products only.
  asymmetric_quantize_inputs: {default: false, draw: false}
inputs:
  # TensorFlow's kernels round the product of the two scales to float32, and LiteRT's do not.
  # Scales whose product is exact give the same bits in both.
  x:
    type: T
    shape: batch_shapes[0] + ([inner, height] if adj_x else [height, inner])
    quant: short_scales(quantization(symmetric=O != 'int8'), True)
    value: data(low=self.zero_point - 9, high=self.zero_point + 9) if faint else data(low=31000 if heavy else None)
  y:
    type: Y
    shape: batch_shapes[1] + ([width, inner] if adj_y else [inner, width])
    quant: short_scales(quantization(symmetric=O != 'int8' or chance(0.4)), True)
    value: >
      data(low=-reach, high=reach) if self.is_float and reach
      else data(low=self.zero_point - 3, high=self.zero_point + 3) if faint else data(low=120 if heavy else None)
    constant: either
outputs:
  output:
    type: O
    shape: broadcast(x.shape[:-2], y.shape[:-2]) + [x.shape[-1 if adj_x else -2], y.shape[-2 if adj_y else -1]]
    quant: >
      None if O == 'float32' else quant(x.scale * y.scale) if O == 'int32'
      else fitted(low=x.scale * y.scale * (2 if style == 'halves' else 1 / 16))

let:
  depth: x.shape[-2 if adj_x else -1]
  batches: "[prod(side.shape[:-2]) for side in [x, y, output]]"
  requantized: O in ('int8', 'int16')
  multiplier: x.scale * y.scale / output.scale
  sum_bound: depth * peak_of(x) * peak_of(y)
work: prod(broadcast(x.shape[:-2], y.shape[:-2]) + x.shape[-2:]) * y.shape[-2 if adj_y else -1]

rules:
  operands_are_matrices:
    holds: x.rank >= 2 and y.rank >= 2
    breaks: [{x.shape: [depth]}, {y.shape: [depth]}]
  depths_match:
    holds: depth == y.shape[-1 if adj_y else -2]
    breaks:
      - y.shape: replaced(y.shape, -1 if adj_y else -2, depth + 1)
      - {when: depth > 1, x.shape: "replaced(x.shape, -2 if adj_x else -1, 1)"}
  batches_broadcast:
    holds: broadcastable(x.shape[:-2], y.shape[:-2])
    breaks: [{x.shape: "[2] + x.shape[-2:]", y.shape: "[3] + y.shape[-2:]"}, {x.shape: "[4] + x.shape[-2:]", y.shape: "[2] + y.shape[-2:]"}]
undefined:
  rank_above_five:
    when: max(x.rank, y.rank) > 5
    why: TFLite has three batch axes at most; a backend that has more is not wrong.
  sum_can_overflow:
    when: x.is_float and sum_bound * (1 + depth * 2.0**-23) > x.high
    why: Whether a float sum overflows on its way depends on the order of its terms.
  not_one_scale_each:
    when: requantized and any(len(side.scales) != 1 for side in [x, y, output])
    why: TFLite's integer kernels read one scale from each tensor.
  zero_point_unsupported:
    when: O in ('int16', 'int32') and any(side.zero_point != 0 for side in [x, y, output])
    why: TFLite refuses a zero point with int16, and ignores it when the output is the int32 accumulator.
  accumulator_rescaled:
    when: O == 'int32' and x.quant and y.quant and output.quant and abs(multiplier - 1) > 1e-6
    why: An int32 output is the accumulator, whatever scale it claims.
  scaled_sum_can_overflow:
    when: requantized and multiplier >= 1 and (multiplier >= 128 or sum_bound * multiplier >= 2**30)
    why: Fixed-point kernels shift the accumulator left for such a multiplier, and have no bits to spare for it here.
  sum_past_the_accumulator:
    when: T == 'int8' and sum_bound >= 2**31
    why: The sum may not fit the 32 bits that int8 kernels accumulate in.

cover:
  both_adjoint: adj_x and adj_y and min(x.shape[-2:] + y.shape[-2:]) > 1
  square_adjoint: (adj_x or adj_y) and len(set(x.shape[-2:] + y.shape[-2:])) == 1 and depth > 1
  x_broadcast: batches[0] < batches[2]
  y_broadcast: batches[1] < batches[2]
  both_broadcast: 1 < min(batches[:2]) and max(batches[:2]) < batches[2]
  inner_batch_axis_broadcast: any(side.rank > 3 and side.shape[-3] == 1 < output.shape[-3] and side.shape[-4] > 1 for side in [x, y])
  constant_matrix: y.constant and y.rank == 2 and batches[0] > 1
  constant_batch_of_matrices: y.constant and batches[1] > 1
  row_times_matrix: output.shape[-2] == 1 and depth > 1
  matrix_times_column: output.shape[-1] == 1 and depth > 1
  outer_product: depth == 1 and min(output.shape[-2:]) > 1
  short_float_sum: x.is_float and 1 < depth <= 16 and output.distinct > 8
  both_zero_points: x.zero_point != 0 and y.zero_point != 0 and output.distinct > 4
  outputs_spread: requantized and output.distinct > 50 and output.saturated < 0.1
  saturates_both_ways: requantized and output.low in output.values and output.high in output.values and output.saturated > 0.2
  multiplier_above_one: requantized and multiplier > 1 and output.distinct > 4
  exact_halves: requantized and multiplier in (0.5, 0.25, 0.125) and output.distinct > 4
  sum_past_32_bits: T == 'int16' and peak_of(output) > 2**31 * multiplier
spread:
  ranks: [x.rank, y.rank]
  adjoints: [adj_x, adj_y, y.constant, T]
aims:
  exact_halves: {O: int8, style: halves, faint: true, pattern: distinct, inner: 6, height: 4, width: 4}
  long_run_of_int8: {O: int8, pattern: runs, long: true, faint: false}
  long_run_into_int32: {O: int32, pattern: runs, long: true, faint: false}
  long_run_of_int16: {T: int16, Y: int8, pattern: distinct, long: true, faint: false}

tolerance:
  why: >
    A float sum rounds once per term, in any order. An integer sum is exact, and ways to requantize it differ by a
    step. Double rounding is itself biased for a multiplier above 1/8, and so is the 16-bit multiplier of a 64-bit
    accumulator, so those have no bias check.
  float: {terms: depth + 1}
  quantized: {steps: 1 if requantized else 0, bias: 0.25, bias_when: O == 'int8' and multiplier < 0.125}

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
