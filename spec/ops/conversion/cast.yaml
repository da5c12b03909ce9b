op: CAST
summary: Converts each stored element to another type, as C does; floats lose their fraction and integers wrap.
use: [each_element]
options: CastOptions
version: >
  8 if 'int2' in (T, U) or 'uint4' in (T, U) else 7 if 'bfloat16' in (T, U) else 6 if (T, U) == ('int4', 'float32')
  else 5 if 'float64' in (T, U) or 'float16' in (T, U) else 4 if 'uint16' in (T, U) else 3 if 'int8' in (T, U)
  else 2 if 'uint32' in (T, U) else 1
types:
  - T: [float32, float16, bfloat16, float64, complex64, int8, uint8, int16, uint16, int32, uint32, int64, bool]
    U: [int32, float32, float16, bfloat16, float64, complex64, int8, uint8, int16, uint16, uint32, int64, bool]
  - T: [float32]
    U: [int4, uint4, int2]
  - T: [int4, uint4]
    U: [float32]
excluded:
  widened_nibbles: Only LiteRT casts int4 and uint4 to types other than float32, so no golden would have a witness.
  int2: As an input, the interpreter takes it only as a constant, and a golden's model needs an input to feed.
patterns: [distinct, extremes, wide, specials]

draw:
  on_ties: pattern == 'distinct' and chance(0.4)
  # The floats of greatest magnitude whose whole part still fits.
  top: (type_limits(U)[1] + 1) * (1 - type_epsilon(T) / 2)
  bottom: type_limits(U)[0] or pick([0, -0.75])
attrs:
  # TFLite reads the tensors' types and not these, which older converters left out.
  in_data_type: {enum: TensorType, draw: upper(T)}
  out_data_type: {enum: TensorType, draw: upper(U)}
inputs:
  input:
    quant: quantization() if T in ('int8', 'uint8') and chance(0.25) else None
    value: data(low=bottom, high=top, specials=False) if truncates else around_float_ties(U) if on_ties else data()
outputs:
  output: {type: U}

let:
  numbers: real_parts(input)
  truncates: type_epsilon(T) > 0 and 'int' in U
  between_integers: "'int' in T and 'int' in U"
  does_not_fit: input.size > 0 and not (output.low - 1 < min(numbers) and max(numbers) < output.high + 1)
undefined:
  float_out_of_range:
    when: truncates and (does_not_fit or isnan(sum(numbers)))
    why: C leaves it undefined. TFLite saturates today, and has given whatever the CPU does.
  rounded_twice:
    when: U in ('float16', 'bfloat16') and becomes_float_tie(numbers, U)
    why: TFLite goes through float32, which here lands on a tie; a kernel that rounds once may go the other way.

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
    source: Android NNAPI, ANEURALNETWORKS_CAST, whose conformance tests saturate an int32 that does not fit in uint8.
    types:
      - {T: [float32, float16, int32, uint8], U: [int32, float32, float16, uint8]}
    cover:
      integer_saturates: between_integers and does_not_fit

immune:
  input_zero_point_ignored: CAST converts the stored integers, and is meant to ignore their quantization.

examples:
  towards_zero:
    attrs: {in_data_type: FLOAT32, out_data_type: INT32}
    inputs: {input: [-2.5, -1.5, -0.9, 0.9, 1.5, 2.5, 2**31 - 128, -2**31]}
    outputs: [[-2, -1, 0, 0, 1, 2, 2**31 - 128, -2**31]]
  integers_wrap:
    types: {T: int32, U: uint8}
    attrs: {in_data_type: INT32, out_data_type: UINT8}
    inputs: {input: [-1, 256, 300]}
    outputs: [[255, 0, 44]]
  integers_saturate_in_nnapi:
    dialect: nnapi
    types: {T: int32, U: uint8}
    attrs: {in_data_type: INT32, out_data_type: UINT8}
    inputs: {input: [-1, 256, 300]}
    outputs: [[0, 255, 255]]
  rounded_once:
    why: The first is just above a tie of float32, and lands on it in float64.
    types: {T: int64, U: float32}
    attrs: {in_data_type: INT64, out_data_type: FLOAT32}
    inputs: {input: [2**60 + 2**36 + 1, 2**24 + 1, 2**24 + 3]}
    outputs: [[2**60 + 2**37, 2**24, 2**24 + 4]]
  ties_to_even:
    types: {U: bfloat16}
    attrs: {in_data_type: FLOAT32, out_data_type: BFLOAT16}
    inputs: {input: [257, 259, 257.5, -259]}
    outputs: [[256, 260, 258, -260]]
  edge_of_float16:
    types: {U: float16}
    attrs: {in_data_type: FLOAT32, out_data_type: FLOAT16}
    inputs: {input: [65519, 65520, 2**-25, 1.5 * 2**-25]}
    outputs: [[65504, inf, 0, 2**-24]]
  anything_but_zero_is_true:
    types: {U: bool}
    attrs: {in_data_type: FLOAT32, out_data_type: BOOL}
    inputs: {input: [0, -0.0, 0.25, -256, nan]}
    outputs: [[false, false, true, true, true]]
  imaginary_part_is_dropped:
    types: {T: complex64, U: bool}
    attrs: {in_data_type: COMPLEX64, out_data_type: BOOL}
    inputs: {input: ["complex(0, 1)", "complex(2, 0)"]}
    outputs: [[false, true]]
  options_left_out:
    why: Both options read as FLOAT32 where an older converter wrote none. The tensors' types decide.
    types: {T: uint8, U: int32}
    attrs: {in_data_type: FLOAT32, out_data_type: FLOAT32}
    inputs: {input: [0, 128, 255]}
    outputs: [[0, 128, 255]]
