# Sums of input × weights, plus a bias.
use: [fused_activation]
takes:
  fan_in: The number of products in one sum, known before the weights are drawn.
  channels: The number of output channels.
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
  weights: {constant: mostly, value: "data(low=-reach, high=reach, specials=False)"}
  bias: {constant: mostly, present: chance(0.75), shape: [channels], value: "data(low=-4, high=4)"}

rules:
  bias_length:
    breaks:
      - {when: bias is not None and len(bias.scales) < 2, bias.shape: [units + 1]}
      - {when: bias is not None and len(bias.scales) < 2 and units > 1, bias.shape: [units - 1]}

cover:
  no_bias: bias is None
  runtime_weights: not weights.constant
  runtime_bias: bias is not None and weights.constant and not bias.constant
  short_float_sum: weights.is_float and 1 < depth <= 16 and output.distinct > 8
  long_sum: depth > 256
  activation_with_bias: bias is not None and fused_activation_function != 'NONE' and output.distinct > 2
