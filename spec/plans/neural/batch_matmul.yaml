patterns: [distinct, ties, extremes, wide, runs, specials]
work: prod(broadcast(x.shape[:-2], y.shape[:-2]) + x.shape[-2:]) * y.shape[-2 if adj_y else -1]

draw:
  long: false
  is_hybrid: T == 'float32' and Y == 'int8'
  # Such an x is quantized without loss, so its tolerance is tight.
  exact_input: chance(0.75)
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
  asymmetric_quantize_inputs: {draw: is_hybrid and chance(0.5)}
inputs:
  # TensorFlow's kernels round the product of the two scales to float32, and LiteRT's do not.
  # Scales whose product is exact give the same bits in both.
  x:
    shape: batch_shapes[0] + ([inner, height] if adj_x else [height, inner])
    quant: short_scales(quantization(symmetric=O != 'int8'), True)
    value: >
      hybrid_input([inner, height if adj_x else 1], exact_input) if is_hybrid
      else data(low=self.zero_point - 9, high=self.zero_point + 9) if faint else data(low=31000 if heavy else None)
  y:
    shape: batch_shapes[1] + ([width, inner] if adj_y else [inner, width])
    quant: >
      quantization(symmetric=True, axis=self.rank - (2 if adj_y else 1)) if is_hybrid and chance(0.5)
      else short_scales(quantization(symmetric=O != 'int8' or chance(0.4)), True)
    value: >
      data(low=-reach, high=reach) if self.is_float and reach
      else data(low=self.zero_point - 3, high=self.zero_point + 3) if faint else data(low=120 if heavy else None)
    constant: either
outputs:
  output:
    quant: >
      None if O == 'float32' else quant(x.scale * y.scale) if O == 'int32'
      else fitted(low=x.scale * y.scale * (2 if style == 'halves' else 1 / 16))

rules:
  operands_are_matrices:
    breaks: [{x.shape: [depth]}, {when: len(y.scales) < 2, y.shape: [depth]}]
  depths_match:
    breaks:
      - y.shape: replaced(y.shape, -1 if adj_y else -2, depth + 1)
      - {when: depth > 1, x.shape: "replaced(x.shape, -2 if adj_x else -1, 1)"}
  batches_broadcast:
    breaks: [{when: len(y.scales) < 2, x.shape: "[2] + x.shape[-2:]", y.shape: "[3] + y.shape[-2:]"},
      {when: len(y.scales) < 2, x.shape: "[4] + x.shape[-2:]", y.shape: "[2] + y.shape[-2:]"}]

let:
  batches: "[prod(side.shape[:-2]) for side in [x, y, output]]"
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
  short_float_sum: y.is_float and 1 < depth <= 16 and output.distinct > 8
  both_zero_points: x.zero_point != 0 and y.zero_point != 0 and output.distinct > 4
  outputs_spread: requantized and output.distinct > 50 and output.saturated < 0.1
  saturates_both_ways: requantized and output.low in output.values and output.high in output.values and output.saturated > 0.2
  multiplier_above_one: requantized and multiplier > 1 and output.distinct > 4
  exact_halves: requantized and multiplier in (0.5, 0.25, 0.125) and output.distinct > 4
  hybrid_exact: hybrid and quantizes_exactly(x, shared_scale) and output.distinct > 4
  hybrid_inexact: hybrid and not quantizes_exactly(x, shared_scale) and output.distinct > 4
  hybrid_batch_of_weights: hybrid and batches[1] > 1 and quantizes_exactly(x, shared_scale)
  sum_past_32_bits: T == 'int16' and peak_of(output) > 2**31 * multiplier
spread:
  ranks: [x.rank, y.rank]
  adjoints: [adj_x, adj_y, y.constant, T]
  hybrid: hybrid and [adj_x, adj_y, len(y.scales) > 1, asymmetric_quantize_inputs]
aims:
  exact_halves: {O: int8, style: halves, faint: true, pattern: distinct, inner: 6, height: 4, width: 4}
  long_run_of_int8: {O: int8, pattern: runs, long: true, faint: false}
  long_run_into_int32: {O: int32, pattern: runs, long: true, faint: false}
  long_run_of_int16: {T: int16, Y: int8, pattern: distinct, long: true, faint: false}

immune:
  ignores_asymmetric_quantize_inputs: A backend may quantize the input either way, or not at all.
