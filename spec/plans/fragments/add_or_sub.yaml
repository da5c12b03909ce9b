# ADD and SUB.
use: [arithmetic]
takes:
  reach: The shares of their type that x and y are drawn from.

draw:
  # With power-of-two scales, 16-bit operands are shifted instead of multiplied. One must have the output's scale.
  by_shifts: T == 'int16' and quantized and pot_scale_int16 and (style == 'halves' or chance(0.2))
  top_exponent: between(-15, -10)
  exponents: shuffled([top_exponent, top_exponent - between(0, 4)])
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

cover:
  x_scale_much_larger: x.quant is not None and x.scale > 4 * y.scale
  y_scale_much_larger: x.quant is not None and y.scale > 4 * x.scale
  output_finer_than_operands: output.quant is not None and output.scale < min(x.scale, y.scale)
  x_shifted: shifts_only and x.scale < y.scale
  y_shifted: shifts_only and y.scale < x.scale
  general_int16_scales: T == 'int16' and x.quant is not None and not shifts_only
  operand_at_type_limit: not x.quant and x.saturated + y.saturated > 0
aims:
  shifted: {T: int16, quantized: true, pot_scale_int16: true, style: halves}
  powers_of_two_multiplied: {T: int16, quantized: true, pot_scale_int16: false, style: halves}

immune:
  ignores_pot_scale_int16: >
    The option moves a result by one step at most, which the standard tolerance allows. The op's own faults hold the
    exact profile to it.
