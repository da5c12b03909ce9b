# LOGISTIC and TANH. Their 16-bit forms interpolate a fixed table of integers, and give Q0.15.
use: [activation_table]
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16]
draw:
  # Q3.12 and Q4.11 have a path of their own, and a converter's 8 / 32767 is close enough to take it.
  usual_scale: pick([2**-12, 2**-11, 8 / 32767]) if chance(0.2) else None
  source: quant(usual_scale) if T == 'int16' and usual_scale else quantization_for(T)
let:
  off_power_of_two: min(abs(log2(input.scale) - power) for power in fixed_point_powers) if T == 'int16' else 1
  fixed_point_input: off_power_of_two < 1e-3
undefined:
  int16_output_scale:
    when: T == 'int16' and abs(output.scale * 32768 - 1) > 1e-4
    why: TFLite's 16-bit kernel gives Q0.15 only; a backend that takes more is not wrong.
  int16_input_scale:
    when: T == 'int16' and not 1e-8 < input.scale < 5
    why: TFLite multiplies the code by the scale in 32 bits, which these scales overflow.
  barely_fixed_point:
    when: abs(off_power_of_two - 1e-3) < 1e-5
    why: Whether TFLite takes this scale for a power of two depends on the last bit of libm's logarithm.
cover:
  fixed_point_input: fixed_point_input
  int16_past_the_table: T == 'int16' and input.largest > 11
  flat_tail: input.is_float and any(6 < abs(x) < 16 for x in input.reals[:64])
aims:
  fixed_point_input: {T: int16, usual_scale: 2**-12, dims: "[67]", pattern: distinct}
