# SUM and MEAN.
use: [reducer, sums_parts]
takes:
  multiplier: What takes a sum of input steps to output steps.

draw:
  bias_dims: "[between(17, 19), between(17, 19), pick([3, 5, 7])]"
  image_dims: "[1, between(17, 24), between(17, 24), between(1, 2)]"
inputs:
  input: {quant: quantization()}
outputs:
  output: {quant: fitted()}

let:
  sums: totals(parts) - input.zero_point * depth
  largest_sum: max(abs(sums), default=0) if input.quant else 0
cover:
  outputs_spread: input.quant and depth > 1 and output.distinct >= 8 and output.saturated < 0.25
  saturates: input.quant and output.size > 3 and output.saturated > 0.3
  multiplier_above_one: input.quant and depth > 1 and multiplier > 1
  zero_point_at_a_limit: input.quant and depth > 1 and input.zero_point in [input.low, input.high]
  sum_past_16_bits: input.bits == 8 and largest_sum >= 2**15
  exact_halves: input.quant and any(sums * multiplier % 1 == 0.5)
  quantized_global_pooling: input.bits == 8 and spatial and keep_dims
  empty_reduction: reduces_nothing
aims:
  int8_bias: {T: "'int8'", dims: bias_dims, chosen: [2], style: "'generic'", pattern: "'distinct'"}
  uint8_bias: {T: "'uint8'", dims: bias_dims, chosen: [2], style: "'generic'", pattern: "'distinct'"}
  int16_bias: {T: "'int16'", dims: bias_dims, chosen: [2], style: "'generic'", pattern: "'distinct'"}
  int8_long_run: {T: "'int8'", dims: image_dims, chosen: [1, 2], pattern: "'runs'"}
  uint8_long_run: {T: "'uint8'", dims: image_dims, chosen: [1, 2], pattern: "'runs'"}
  int16_long_run: {T: "'int16'", dims: image_dims, chosen: [1, 2], pattern: "'runs'"}
  int8_global_pooling: {T: "'int8'", dims: [2, 3, 4, 19], chosen: [1, 2], keep_dims: true}
  uint8_global_pooling: {T: "'uint8'", dims: [2, 3, 4, 19], chosen: [1, 2], keep_dims: true}
