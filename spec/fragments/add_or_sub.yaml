# Needs `span`, the least and greatest exact result, and `reach`, the shares of their type that x and y are drawn from.
use: [arithmetic]
draw:
  # With power-of-two scales, 16-bit operands are shifted instead of multiplied. One must have the output's scale.
  by_shifts: T == 'int16' and quantized and pot_scale_int16 and (style == 'halves' or chance(0.2))
  top_exponent: between(-15, -10)
  exponents: shuffled([top_exponent, top_exponent - between(0, 4)])
attrs:
  pot_scale_int16: {default: true}
inputs:
  x:
    quant: quant(2.0 ** exponents[0]) if by_shifts else quantization(low=fine_scale, high=coarse_scale) if quantized else None
    value: data() if quantized else within_shares(reach[0], reach[1])
  y:
    quant: quant(2.0 ** exponents[1]) if by_shifts else quantization(low=fine_scale, high=coarse_scale) if quantized else None
    value: data() if quantized else within_shares(reach[2], reach[3])
outputs:
  output:
    quant: quant(2.0 ** top_exponent) if by_shifts else fitted(low=max(x.scale, y.scale) / 256) if quantized else None

let:
  shifts_only: >
    T == 'int16' and pot_scale_int16 and all(each.quant for each in [x, y, output])
    and all(abs(log2(each.scale) - round(log2(each.scale))) < 1e-3 for each in [x, y, output])
  # Output steps per step of the common scale on which the operands are combined.
  gain: 2 * max(x.scale, y.scale) / 2 ** (15 if T == 'int16' else 20) / output.scale
undefined:
  integer_overflow:
    when: not x.is_float and not x.quant and (span[0] < x.low or span[1] > x.high)
    why: Signed overflow has no defined result in TFLite's C++.
  int16_zero_point:
    when: T == 'int16' and any(each.zero_point for each in [x, y, output])
    why: TFLite takes symmetric 16-bit quantization only.
  shift_limit:
    when: shifts_only and round(log2(max(x.scale, y.scale) / output.scale)) != 0
    why: With power-of-two scales TFLite only shifts one operand to the right, and refuses what needs more.
  output_finer_than_common_scale:
    when: output.quant is not None and gain >= 1
    why: TFLite's fixed-point scheme needs an output multiplier below 1.

tolerance:
  why: >
    A float is rounded once. Each quantized operand is up to 3/4 of a common step off, and the result 3/4 of an output
    step; another kernel's result is half a step off.
  float: {ulps: 1}
  quantized: {steps: floor(1.25 + 1.5 * gain), bias: 0.25, bias_when: gain < 0.125 and not shifts_only}

cover:
  x_scale_much_larger: x.quant is not None and x.scale > 4 * y.scale
  y_scale_much_larger: x.quant is not None and y.scale > 4 * x.scale
  output_finer_than_operands: output.quant is not None and output.scale < min(x.scale, y.scale)
  x_shifted: shifts_only and x.scale < y.scale
  y_shifted: shifts_only and y.scale < x.scale
  general_int16_scales: T == 'int16' and x.quant is not None and not shifts_only
  operand_at_type_limit: not x.quant and x.saturated + y.saturated > 0
immune:
  ignores_pot_scale_int16: >
    The option moves a result by one step at most, which the standard tolerance allows. The op's own faults hold the
    exact profile to it.
aims:
  shifted: {T: int16, quantized: true, pot_scale_int16: true, style: halves}
  powers_of_two_multiplied: {T: int16, quantized: true, pot_scale_int16: false, style: halves}
