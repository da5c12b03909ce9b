# Sums of input × weights, plus a bias, in floats or in integers. A hybrid layer has a float input and quantized
# weights, and its answer is that of the floats which those stand for.
takes:
  input: The operand that is weighed.
  weights: The operand that weighs it.
  bias: The operand that is added, with an element per output channel; it may be omitted.
  output: The result.
  fused_activation_function: The option that clamps the result.
  channel_axis: The axis of the weights that has the output channels.
  depth: The number of products in one sum.
  wide: Whether an integer accumulator has 64 bits.

let:
  units: weights.shape[channel_axis]
  sum_bound: weighted_sum_bound(input, weights, bias, channel_axis)
  quantized: not input.is_float
  hybrid: input.is_float and not weights.is_float
  # What a hybrid kernel may quantize with one scale: so many elements of the input, so far apart.
  shared_scale: ["prod(input.shape[1:])", 1]
  multipliers: channel_multipliers(input, weights, output)
undefined:
  nan_through_activation:
    kind: ambiguous
    when: fused_activation_function != 'NONE' and output.has_nan
    why: A clamp built from min and max instructions may keep a NaN or give either bound.
  no_channels:
    kind: past_limit
    when: weights.size == 0
    why: TFLite refuses empty weights in most of these ops; an empty answer, or the bias, is as good.
  sum_can_overflow:
    kind: ambiguous
    when: input.is_float and sum_bound * max([1] + weights.scales) * (1 + (depth + 1) * 2.0**-23) > input.high
    why: Whether a float sum overflows on its way depends on the order of its terms.
  quantization_missing:
    kind: ambiguous
    when: quantized and not (input.quant and weights.quant and output.quant) or hybrid and weights.encoding == 'plain'
    why: Codes stand for no number without a scale.
  hybrid_input_has_no_range:
    kind: ambiguous
    when: hybrid and (input.has_nan or input.has_inf or input.largest * 2 > input.high)
    why: No scale quantizes such an input, and a backend that does not quantize it has no need of one.
  hybrid_weight_of_minus_128:
    kind: past_limit
    when: hybrid and -128 in weights.values
    why: The quantization rules leave that code out. TFLite's hybrid kernel for x86 relies on that, and negates it in 8 bits.
  hybrid_input_empty:
    kind: past_limit
    when: hybrid and input.size == 0
    why: TFLite divides by the number of batches in some hybrid kernels; an empty answer is as good.
  hybrid_sum_past_the_accumulator:
    kind: past_limit
    when: hybrid and depth * 255 * peak_of(weights) >= 2**31
    why: The products of the codes may not fit the 32 bits that hybrid kernels accumulate in.
  scales_on_another_axis:
    kind: unmodelled
    when: len(weights.scales) > 1 and (weights.quant.axis != channel_axis or len(set(weights.zero_points)) > 1)
    why: TFLite has a scale per output channel only, and one zero point for them all.
  scales_per_channel_in_uint8:
    kind: past_limit
    when: len(weights.scales) > 1 and input.type == 'uint8'
    why: TFLite has no scale per channel with uint8.
  weights_zero_point:
    kind: past_limit
    when: any(weights.zero_points) and weights.type != 'uint8'
    why: TFLite refuses or ignores a zero point in signed weights.
  zero_point_in_16_bits:
    kind: past_limit
    when: any(side.type == 'int16' and side.zero_point != 0 for side in [input, output])
    why: TFLite's 16-bit kernels take only a zero point of 0.
  bias_scale_differs:
    kind: ambiguous
    when: >
      quantized and bias is not None and (any(bias.zero_points)
      or any(bias_scale_gaps(input, weights, bias) > 0.02 * output.scale))
    why: TFLite adds the bias's codes as they stand, and only some kernels check that its scale is the accumulator's.
  scaled_sum_can_overflow:
    kind: past_limit
    when: quantized and (max(multipliers) >= 128 or sum_bound * max(multipliers) >= 2**(30 if max(multipliers) >= 1 else 31))
    why: Kernels keep the scaled sum in 32 bits until they clamp it, and TFLite's shift has a limit of its own.
  activation_bound_overflows:
    kind: past_limit
    when: quantized and fused_activation_function in ('RELU6', 'RELU_N1_TO_1') and 6 / output.scale >= 2**31
    why: At so small a scale, TFLite refuses a bound that does not fit in 32 bits; ignoring the bound is as good.

ordinary:
  holds:
    scale_per_output_channel: len(weights.scales) < 2 or weights.quant.axis == channel_axis

tolerance:
  why: >
    A float sum rounds once per term, in any order. An integer sum is exact, and ways to requantize it differ by a step.
    Double rounding is itself biased by a quarter step for a multiplier from 1/4 to 1/2, so that has no bias check. The
    16-bit multiplier of an int16 kernel shifts large results, so only small ones count there. A hybrid kernel may
    also quantize each row or image of the input to 8 bits, which is exact where it has one value beside 0.
  float: {terms: depth + 1, factors: [input, weights], shared_scale: shared_scale if hybrid else None}
  quantized:
    steps: 1
    bias: 0.25
    bias_when: not any(0.25 <= multiplier < 0.5 for multiplier in multipliers)
    bias_within: 4096 if input.type == 'int16' else None
