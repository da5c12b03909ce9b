use: [reducer_scaled_sum]

inputs:
  # The sum of int32 elements need not fit in int32: their mean does.
  input: {value: data() if T == 'int32' else addends(drawn_depth)}

let:
  multiplier: input.scale / output.scale / max(depth, 1)
cover:
  negative_integer_mean_with_a_remainder: >
    input.bits > 16 and not input.is_float and depth > 0 and any((sums < 0) & (sums % depth != 0))
  sum_past_32_bits: T == 'int32' and any(abs(sums) > 2**31)
  count_not_a_power_of_two: input.quant and depth > 2 and log2(depth) % 1 != 0
aims:
  empty_rows: {T: float32}
