op: BITCAST
summary: Reads a tensor's bytes as another type.
options: BitcastOptions
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
    O: [int32, float32, float16, bfloat16, float64, int8, int16, int64, uint8, uint16, uint32, uint64, complex64, complex128]
excluded:
  int2: &packed TFLite sizes a packed element as a whole byte here, so the output has more bytes than the input gives.
  int4: *packed
  uint4: *packed
  bool_output: A byte other than 0 or 1 is not a bool.

inputs:
  input: {type: T}
outputs:
  output:
    type: O
    shape: input.shape[:-1] if widens else input.shape + ([input.bits // output.bits] if narrows else [])

let:
  widens: output.bits > input.bits
  narrows: output.bits < input.bits
rules:
  last_axis_fills_an_element:
    holds: not widens or input.shape[-1:] == [output.bits // input.bits]
undefined:
  complex_nan:
    kind: unmodelled
    when: T in ['complex64', 'complex128'] and input.has_nan
    why: The reference holds a complex element as a Python complex, which does not keep a NaN's bits.

examples:
  bits_of_one:
    types: {T: float32, O: int32}
    inputs: {input: [1, -2]}
    outputs: [[0x3F800000, -2**30]]
  low_byte_first:
    types: {T: int16, O: uint8}
    inputs: {input: [0x0102, -2]}
    outputs: [[[2, 1], [254, 255]]]
  widening:
    types: {T: uint8, O: uint16}
    inputs: {input: [2, 1]}
    outputs: [0x0102]
  three_bytes:
    types: {T: uint8, O: uint16}
    inputs: {input: [2, 1, 0]}
    breaks: last_axis_fills_an_element
    control: widening
