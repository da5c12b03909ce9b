use: [reducer_scaled_sum]

inputs:
  # The sum of int32 elements need not fit in int32: their mean does.
  input: {value: data() if T == 'int32' else addends(drawn_depth)}

let:
  multiplier: input.scale / output.scale / max(depth, 1)
cover:
  negative_integer_mean_with_a_remainder: input.bits > 16 and not input.is_float and any(sum(p) < 0 and sum(p) % depth for p in parts)
  sum_past_32_bits: T == 'int32' and any(abs(sum(part)) > 2**31 for part in parts)
  count_not_a_power_of_two: input.quant and depth > 2 and log2(depth) % 1 != 0
aims:
  empty_rows: {T: float32}
