work: input.size * min(2 * radius + 1, channels)

draw:
  # The tolerance grows with the ratio of the greatest divisor to the least, so most cases keep to ordinary values.
  reach: pick([3, 8, 0.5, 200], weights=[4, 2, 1, 1])
attrs:
  # A radius that takes in every channel is the only kind that TFLite's reference kernel gets right.
  radius: {draw: "min(channels, 70) + between(0, 2) if chance(0.45) else pick([2, 1, 0, 5, 3], weights=[3, 3, 1, 1, 1])"}
  bias: {draw: "pick([1.0, 2.0, log_real(0.1, 10), 0.0], weights=[2, 2, 4, 1])"}
  alpha: {draw: "pick([1.0, 1e-4, log_real(0.005, 3)], weights=[2, 1, 5])"}
  beta: {draw: "pick([0.5, 0.75, 1.0, real(0.1, 2), real(-1, -0.1)], weights=[3, 3, 2, 3, 1])"}
inputs:
  input:
    shape: shape(3, high=3) + [dim(high=9)]
    value: data(low=-reach, high=reach)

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
