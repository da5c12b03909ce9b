# LOGISTIC and TANH. Their 16-bit forms interpolate a fixed table of integers, and give Q0.15.
use: [activation_table]
takes:
  fixed_point_powers: The powers of two that TFLite's 16-bit kernel takes as a fixed-point input scale.
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16]

let:
  off_power_of_two: min(abs(log2(input.scale) - power) for power in fixed_point_powers) if T == 'int16' else 1
  fixed_point_input: off_power_of_two < 1e-3
undefined:
  int16_output_scale:
    kind: past_limit
    when: T == 'int16' and abs(output.scale * 32768 - 1) > 1e-4
    why: TFLite's 16-bit kernel gives Q0.15 only; a backend that takes more is not wrong.
  int16_input_scale:
    kind: past_limit
    when: T == 'int16' and not 1e-8 < input.scale < 5
    why: TFLite multiplies the code by the scale in 32 bits, which these scales overflow.
  barely_fixed_point:
    kind: ambiguous
    when: abs(off_power_of_two - 1e-3) < 1e-5
    why: Whether TFLite takes this scale for a power of two depends on the last bit of libm's logarithm.
