# LOGISTIC and TANH. Their 16-bit forms interpolate a fixed table of integers, and give Q0.15.
use: [activation_table]

draw:
  # Q3.12 and Q4.11 have a path of their own, and a converter's 8 / 32767 is close enough to take it.
  usual_scale: pick([2**-12, 2**-11, 8 / 32767]) if chance(0.2) else None
  source: quant(usual_scale) if T == 'int16' and usual_scale else quantization_for(T)

cover:
  fixed_point_input: fixed_point_input
  int16_past_the_table: T == 'int16' and input.largest > 11
  flat_tail: input.is_float and any(6 < abs(x) < 16 for x in input.reals[:64])
aims:
  fixed_point_input: {T: int16, usual_scale: 2**-12, dims: "[67]", pattern: distinct}
