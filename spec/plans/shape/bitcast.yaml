patterns: [distinct, extremes, wide, specials]

draw:
  widths: "[type_bits(T), type_bits(O)]"
inputs:
  input:
    shape: shape(between(0, 4), high=3) + ([widths[1] // widths[0]] if widths[1] > widths[0] else [])
    value: with_nan_payload(data()) if pattern == 'specials' and 'float' in T and chance(0.6) else data()
    constant: either

rules:
  last_axis_fills_an_element:
    breaks:
      - {when: "widths[1] > widths[0]", input.shape: "replaced(input.shape, -1, input.shape[-1] + pick([1, -1]))"}
      - {when: "widths[1] > widths[0]", input.shape: "replaced(input.shape, -1, 2 * input.shape[-1])"}

cover:
  same_width: T != O and input.bits == output.bits
  narrowing: narrows and input.size > 1
  widening: widens and output.size > 1
  from_scalar: narrows and input.rank == 0
  to_scalar: widens and output.rank == 0
  float_to_integer: input.is_float and not output.is_float
  integer_to_float: output.is_float and not input.is_float
  bits_of_a_nan: input.has_nan and not output.is_float
  sign_bit_set: not input.is_float and min(input.values + [0]) < 0
