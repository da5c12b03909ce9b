# The integer and hybrid forms of `weighted_sum`.
use: [weighted_sum]
takes:
  scale_axis: The axis of the weights that may have a scale per index.

draw:
  per_channel: W not in ('float32', 'uint8') and chance(0.6)
  # Faint operands make small sums, which need a multiplier above 1 or fall on exact halves.
  faint: T != 'float32' and chance(0.15)
  long: false
  is_hybrid: T == 'float32' and W != 'float32'
  # Such an input is quantized without loss, so its tolerance is tight.
  exact_input: chance(0.75)
  # How many elements of it share a scale, where that is not an image.
  scale_group: None
  has_weight_quant: true
  # The shape of the blocks of weights that are zero together, if any are.
  pruning: None
  heavy: long and T == 'int16'
  huge_bias: B == 'int64' and fused_activation_function == 'NONE' and chance(0.15)
  # TFLite's quantization scheme leaves out int8 weights of -128, and some kernels rely on that.
  lowest_weight: chance(0.08) and not is_hybrid
  asymmetric_weights: W == 'uint8'
  # For these types, TensorFlow's kernels round the product of the two scales to float32, and LiteRT's do not.
  # Scales whose product is exact give the same bits in both.
  exact_product: T == 'uint8' or W == 'int16'
  typical_sum: max(1, int(peak_of(input) * peak_of(weights) * sqrt(fan_in) / 4))
  bias_reach: 4 if B == 'float32' else 2**40 if huge_bias else min(typical_sum, 2**29 if B == 'int32' else 2**40)
  sum_scale: input.scale * max(weights.scales)
inputs:
  input:
    quant: short_scales(quantization(low=2.0**(2 - self.bits), high=2.0**(5 - self.bits)), exact_product)
    value: >
      hybrid_input([scale_group or prod(self.shape[1:]), 1], exact_input) if is_hybrid
      else data(low=self.zero_point - 9, high=self.zero_point + 9) if faint else data(low=31000 if heavy else None)
  weights:
    quant: >
      None if not has_weight_quant else
      short_scales(quantization(low=2.0**(1 - self.bits) / sqrt(fan_in), high=2.0**(3 - self.bits) / sqrt(fan_in),
      symmetric=not asymmetric_weights, axis=scale_axis if per_channel else None), exact_product)
    value: >
      pruned(data(low=-reach, high=reach, specials=False) if self.is_float else data(low=-127), pruning, 0.4) if pruning
      else data(low=-reach, high=reach, specials=False) if self.is_float
      else data(low=self.zero_point - 3, high=self.zero_point + 3) if faint
      else data(low=120 if heavy else -127 if W == 'int8' and not lowest_weight else self.low)
  bias:
    quant: bias_quant(input, weights)
    value: data(low=-bias_reach, high=bias_reach)
outputs:
  output: {quant: None if T == 'float32' else fitted(low=sum_scale * (2 if style == 'halves' else 1 / 16))}

let:
  can_pass_32_bits: >
    quantized and sum_bound >= 2**31
    and (fused_activation_function != 'NONE' or output.saturated > 0
    or peak_of(output) + 1 >= 2**31 * min(multipliers))
edge:
  weight_of_minus_128: weights.type == 'int8' and -128 in weights.values
cover:
  per_channel: len(set(weights.scales)) > 1 and output.distinct > 4
  per_channel_tail: len(weights.scales) > 4 and units % 4 != 0 and output.distinct > 4
  per_tensor_with_channels: len(weights.scales) == 1 and weights.type == 'int8' and units > 1
  outputs_spread: quantized and output.distinct > 50 and output.saturated < 0.1
  saturates_both_ways: quantized and output.low in output.values and output.high in output.values and output.saturated > 0.2
  multiplier_above_one: quantized and max(multipliers) > 1 and output.distinct > 4
  exact_halves: quantized and set(multipliers) <= set([0.5, 0.25, 0.125]) and output.distinct > 4
  input_zero_point_at_limit: quantized and input.zero_point in (input.low, input.high) and output.distinct > 4
  output_zero_point_at_limit: quantized and output.zero_point in (output.low, output.high) and output.distinct > 4
  quantized_activation: quantized and fused_activation_function != 'NONE' and output.saturated == 0 and output.distinct > 4
  hybrid_exact: hybrid and quantizes_exactly(input, shared_scale) and output.distinct > 4
  hybrid_inexact: hybrid and not quantizes_exactly(input, shared_scale) and output.distinct > 4
  hybrid_signs_differ: hybrid and min(group_peaks(input, shared_scale)) < 0 < max(group_peaks(input, shared_scale))
  bias_past_32_bits: bias is not None and bias.type == 'int64' and peak_of(bias) > 2**31
  sum_past_32_bits: quantized and wide and peak_of(output) > (2**31 + (peak_of(bias) if bias else 0)) * max(multipliers)
spread:
  hybrid: hybrid and [W, len(weights.scales) > 1, quantizes_exactly(input, shared_scale)]
aims:
  long_hybrid_run: {T: float32, W: int8, pattern: runs, long: true, exact_input: true, fused_activation_function: NONE}
  exact_halves: {T: int8, style: halves, faint: true, pattern: distinct, per_channel: false}
  long_run_of_int8: {T: int8, W: int8, pattern: runs, long: true, faint: false}
  long_run_of_uint8: {T: uint8, pattern: runs, long: true, faint: false}
  long_run_of_int16:
    {T: int16, W: int8, B: int64, pattern: distinct, long: true, faint: false, huge_bias: false, fused_activation_function: NONE}
  huge_bias: {T: int16, B: int64, huge_bias: true, fused_activation_function: NONE}
