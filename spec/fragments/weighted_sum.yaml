# Sums of input × weights, plus a bias. The op gives `depth` (the products in one sum) and `channel_axis` (where the
# weights hold the output channels), the shapes of input and weights, and the draws `fan_in` and `channels`.
use: [fused_activation, clamped_to_finite]
data: input
patterns: [distinct, ties, extremes, wide, runs, specials]

draw:
  # Sweeps stretch `swept`, the input's channels. In the one case past 64 KiB, the op puts that length into pixels or
  # rows instead, four channels each: a sum so long would hide a mistake at its end.
  swept: dim(1, 6, empty=False)
  vast: swept > 10000
  batches: 1 if vast else dim(1, 2) if chance(0.5) else 1
  # Float weights keep sums finite, and mostly near the activations' bounds.
  reach: 1e15 if pattern == 'wide' else 0.9 / fan_in if pattern == 'extremes' else 1.5 / sqrt(fan_in)
inputs:
  input: {type: T}
  weights: {type: T, constant: mostly, value: "data(low=-reach, high=reach, specials=False)"}
  bias: {type: T, constant: mostly, present: chance(0.75), shape: [channels], value: "data(low=-4, high=4)"}
outputs:
  output: {type: T}

let:
  units: weights.shape[channel_axis]
  sum_bound: weighted_sum_bound(input, weights, bias, channel_axis)

rules:
  bias_length:
    holds: bias is None or bias.size == units
    breaks:
      - {when: bias is not None and len(bias.scales) < 2, bias.shape: [units + 1]}
      - {when: bias is not None and len(bias.scales) < 2 and units > 1, bias.shape: [units - 1]}
undefined:
  no_channels:
    when: weights.size == 0
    why: TFLite refuses empty weights in most of these ops; an empty answer, or the bias, is as good.
  sum_can_overflow:
    when: input.is_float and sum_bound * (1 + (depth + 1) * 2.0**-23) > input.high
    why: Whether a float sum overflows on its way depends on the order of its terms.

cover:
  no_bias: bias is None
  runtime_weights: not weights.constant
  runtime_bias: bias is not None and weights.constant and not bias.constant
  short_float_sum: input.is_float and 1 < depth <= 16 and output.distinct > 8
  long_sum: depth > 256
  activation_with_bias: bias is not None and fused_activation_function != 'NONE' and output.distinct > 2

tolerance:
  why: A float sum rounds once per term, in any order.
  float: {terms: depth + 1}
