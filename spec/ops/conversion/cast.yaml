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

outputs:
  output: {type: U}
attrs:
  # TFLite reads the tensors' types and not these, which older converters left out.
  in_data_type: {enum: TensorType}
  out_data_type: {enum: TensorType}

let:
  numbers: real_parts(input)
  truncates: type_epsilon(T) > 0 and 'int' in U
  does_not_fit: input.size > 0 and not (output.low - 1 < min(numbers) and max(numbers) < output.high + 1)
undefined:
  float_out_of_range:
    kind: ambiguous
    when: truncates and (does_not_fit or isnan(sum(numbers)))
    why: C leaves it undefined. TFLite saturates today, and has given whatever the CPU does.
  rounded_twice:
    kind: ambiguous
    when: U in ('float16', 'bfloat16') and becomes_float_tie(numbers, U)
    why: TFLite goes through float32, which here lands on a tie; a kernel that rounds once may go the other way.

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_CAST, whose conformance tests saturate an int32 that does not fit in uint8.
    types:
      - {T: [float32, float16, int32, uint8], U: [int32, float32, float16, uint8]}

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
