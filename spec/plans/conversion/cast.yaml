use: [each_element]
patterns: [distinct, extremes, wide, specials]

draw:
  on_ties: pattern == 'distinct' and chance(0.4)
  # The floats of greatest magnitude whose whole part still fits.
  top: (type_limits(U)[1] + 1) * (1 - type_epsilon(T) / 2)
  bottom: type_limits(U)[0] or pick([0, -0.75])
attrs:
  in_data_type: {draw: upper(T)}
  out_data_type: {draw: upper(U)}
inputs:
  input:
    quant: quantization() if T in ('int8', 'uint8') and chance(0.25) else None
    value: data(low=bottom, high=top, specials=False) if truncates else around_float_ties(U) if on_ties else data()

let:
  between_integers: "'int' in T and 'int' in U"
cover:
  same_type: T == U
  negative_fraction: truncates and input.size < 300 and any(x < 0 and x % 1 for x in numbers)
  fraction_above_a_half: truncates and input.size < 300 and any(x > 0 and x % 1 > 0.5 for x in numbers)
  greatest_that_fits: truncates and input.size > 0 and max(numbers) > 0.99 * output.high
  float_to_upper_half_of_uint32: truncates and U == 'uint32' and greatest >= 2**31
  integer_wraps: between_integers and does_not_fit
  sign_extended: between_integers and least < 0 and output.bits > input.bits
  top_bit_of_unsigned: "'uint' in T and output.bits > input.bits and input.size > 0 and max(numbers) > input.high / 2"
  integer_rounded: "'int' in T and output.is_float and numbers != real_parts(output)"
  integer_on_a_tie: "'int' in T and output.is_float and has_float_tie(numbers, U)"
  float_on_a_tie: input.is_float and output.is_float and has_float_tie(numbers, U)
  overflows_to_infinity: output.has_inf and not input.has_inf
  fraction_to_bool: U == 'bool' and input.size < 300 and any(0 < abs(x) < 1 for x in numbers)
  empty_low_byte_to_bool: U == 'bool' and input.size < 300 and any(x != 0 and x % 256 == 0 for x in numbers)
  quantized_input: input.quant is not None
  odd_count_of_nibbles: 4 in (input.bits, output.bits) and input.size % 2 == 1

dialects:
  nnapi:
    cover:
      integer_saturates: between_integers and does_not_fit

immune:
  input_zero_point_ignored: CAST converts the stored integers, and is meant to ignore their quantization.
