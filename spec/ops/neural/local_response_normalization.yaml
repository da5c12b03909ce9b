op: LOCAL_RESPONSE_NORMALIZATION
summary: Divides each element by (bias + alpha × the sum of squares over the channels within radius) to the power beta.
options: LocalResponseNormalizationOptions
types:
  - T: [float32]

inputs:
  input: {type: T, layout: [batch, height, width, channel]}
outputs:
  output: {type: T, layout: [batch, height, width, channel], shape: input.shape}
attrs:
  radius: {default: 0}
  bias: {default: 1.0}
  alpha: {default: 1.0}
  beta: {default: 0.5}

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
    kind: past_limit
    when: input.rank != 4
    why: TFLite takes four dims only; a backend that takes more is not wrong.
  not_finite:
    kind: ambiguous
    when: input.has_nan or input.has_inf
    why: A sliding sum never recovers from NaN or ∞, and a direct sum does.
  divisor_out_of_range:
    kind: ambiguous
    when: >
      input.size > 0 and not (alpha >= 0 and 1e-37 < min(bases) and max(bases) < 1e38 and input.largest < 1e18
      and max(abs(beta * log2(base)) for base in bases) < 125)
    why: The power needs a positive base, and it and the squares must fit in float32.
  sliding_sum_cancels:
    kind: ambiguous
    when: input.size > 0 and sum_ulps > 2**22
    why: A sliding sum may have no correct digit left for the smallest window, and may even be negative.

tolerance:
  why: >
    The base errs by one rounding for each square that a sliding sum adds or removes, relative to the greatest sum, and
    the power multiplies that by beta. pow has 32 ULP, and one more per unit of the exponent if it goes through exp. A
    pixel is not judged in a type whose normal range is left by a base, by its power, or by squares that the bias does
    not outweigh.
  float:
    ulps: 34 + abs(beta) * (sum_ulps / 2 + max(abs(log(base)) for base in bases)) if input.size else 0
    magnitudes: >
      (square_strain(input, max(bias / alpha, 2**-100)) * max(1, alpha) if alpha else squares_times(input, channels))
      + (range_strain(bases + [base**-beta for base in bases]) if input.size else 0)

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
