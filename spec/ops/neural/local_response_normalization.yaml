op: LOCAL_RESPONSE_NORMALIZATION
summary: Divides each element by (bias + alpha × the sum of squares over the channels within radius) to the power beta.
options: LocalResponseNormalizationOptions
types:
  - T: [float32]

draw:
  # The tolerance grows with the ratio of the greatest divisor to the least, so most cases keep to ordinary values.
  reach: pick([3, 8, 0.5, 200], weights=[4, 2, 1, 1])
attrs:
  # A radius that takes in every channel is the only kind that TFLite's reference kernel gets right.
  radius: {default: 0, draw: "min(channels, 70) + between(0, 2) if chance(0.45) else pick([2, 1, 0, 5, 3], weights=[3, 3, 1, 1, 1])"}
  bias: {default: 1.0, draw: "pick([1.0, 2.0, log_real(0.1, 10), 0.0], weights=[2, 2, 4, 1])"}
  alpha: {default: 1.0, draw: "pick([1.0, 1e-4, log_real(0.005, 3)], weights=[2, 1, 5])"}
  beta: {default: 0.5, draw: "pick([0.5, 0.75, 1.0, real(0.1, 2), real(-1, -0.1)], weights=[3, 3, 2, 3, 1])"}
inputs:
  input:
    type: T
    shape: shape(3, high=3) + [dim(high=9)]
    value: data(low=-reach, high=reach)
outputs:
  output: {type: T, shape: input.shape}
work: input.size * min(2 * radius + 1, channels)

let:
  channels: input.shape[-1]
  bases: "[bias + alpha * total for total in square_sum_range(input, radius)]"
  # A window that slides by adding and subtracting keeps the rounding errors of the greatest sum that it has held.
  sum_ulps: (2 * channels + 2) * (max(bases) + 2 * abs(min(bias, 0))) / min(bases)
unchecked:
  radius_not_negative:
    holds: radius >= 0
    why: A window cannot have a negative size. TFLite's optimized kernel then writes outside its buffer.
undefined:
  rank:
    when: input.rank != 4
    why: TFLite takes four dims only; a backend that takes more is not wrong.
  not_finite:
    when: input.has_nan or input.has_inf
    why: A sliding sum never recovers from NaN or ∞, and a direct sum does.
  divisor_out_of_range:
    when: >
      input.size > 0 and not (alpha >= 0 and 1e-37 < min(bases) and max(bases) < 1e38 and input.largest < 1e18
      and max(abs(beta * log2(base)) for base in bases) < 125)
    why: The power needs a positive base, and it and the squares must fit in float32.
  sliding_sum_cancels:
    when: input.size > 0 and sum_ulps > 2**22
    why: A sliding sum may have no correct digit left for the smallest window, and may even be negative.
tolerance:
  why: >
    The base errs by one rounding for each square that a sliding sum adds or removes, relative to the greatest sum, and
    the power multiplies that by beta. pow has 32 ULP, and one more per unit of the exponent if it goes through exp.
  float:
    ulps: 34 + abs(beta) * (sum_ulps / 2 + max(abs(log(base)) for base in bases)) if input.size else 0

cover:
  radius_zero: radius == 0
  window_inside_the_row: 0 < radius and 2 * radius + 1 < channels
  window_takes_every_channel: radius >= channels > 1
  one_channel: channels == 1
  several_pixels: input.size > channels > 1
  batch_above_one: input.shape[0] > 1
  no_bias: bias == 0
  negative_beta: beta < 0
spread:
  power: [beta if beta in (0.5, 0.75, 1) else None, radius < channels]

examples:
  both_ends_of_the_window:
    why: The sums of squares are 25, 169 and 160.
    attrs: {radius: 1, bias: 0.0, alpha: 1.0, beta: 0.5}
    inputs: {input: [[[[3, 4, 12]]]]}
    outputs: [[[[[0.6, 4 / 13, 12 / sqrt(160)]]]]]
  each_channel_alone:
    attrs: {radius: 0, bias: 1.0, alpha: 1.0, beta: 1.0}
    inputs: {input: [[[[1, -2, 3]]]]}
    outputs: [[[[[0.5, -0.4, 0.3]]]]]
  every_channel:
    why: The bases are 6 + 2 × 5 and 6 + 2 × 37.5.
    attrs: {radius: 3, bias: 6.0, alpha: 2.0, beta: 0.75}
    inputs: {input: [[[[1, 2, 0], [2.5, -2.5, 5]]]]}
    outputs: [[[[[1 / 8, 2 / 8, 0], [2.5 / 27, -2.5 / 27, 5 / 27]]]]]
