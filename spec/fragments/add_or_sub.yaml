# ADD and SUB.
use: [arithmetic]
takes:
  span: The least and the greatest exact result.

attrs:
  pot_scale_int16: {default: true}

let:
  shifts_only: >
    T == 'int16' and pot_scale_int16 and all(each.quant for each in [x, y, output])
    and all(abs(log2(each.scale) - round(log2(each.scale))) < 1e-3 for each in [x, y, output])
  # Output steps per step of the common scale on which the operands are combined.
  gain: 2 * max(x.scale, y.scale) / 2 ** (15 if T == 'int16' else 20) / output.scale
undefined:
  integer_overflow:
    kind: ambiguous
    when: not x.is_float and not x.quant and (span[0] < x.low or span[1] > x.high)
    why: Signed overflow has no defined result in TFLite's C++.
  int16_zero_point:
    kind: past_limit
    when: T == 'int16' and any(each.zero_point for each in [x, y, output])
    why: TFLite takes symmetric 16-bit quantization only.
  shift_limit:
    kind: past_limit
    when: shifts_only and round(log2(max(x.scale, y.scale) / output.scale)) != 0
    why: With power-of-two scales TFLite only shifts one operand to the right, and refuses what needs more.
  output_finer_than_common_scale:
    kind: past_limit
    when: output.quant is not None and gain >= 1
    why: TFLite's fixed-point scheme needs an output multiplier below 1.

tolerance:
  why: >
    A float is rounded once. Each quantized operand is up to 3/4 of a common step off, and the result 3/4 of an output
    step; another kernel's result is half a step off.
  float: {ulps: 1}
  quantized: {steps: floor(1.25 + 1.5 * gain), bias: 0.25, bias_when: gain < 0.125}
