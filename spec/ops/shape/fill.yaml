op: FILL
summary: Makes a tensor of a given shape that holds one value everywhere.
options: FillOptions
version: 4 if T == 'float16' else 3 if T in ['int8', 'int16'] else 2 if T in ['bool', 'string'] else 1
moves: true
data: value
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64, string]
    I: [int32, int64]

inputs:
  dims: {type: I, part: parameter}
  value: {type: T}
outputs:
  output: {type: T, shape: dims.values, quantized_as: value}

rules:
  dims_are_a_vector:
    holds: dims.rank == 1
  dims_not_negative:
    holds: min(dims.values + [0]) >= 0
  one_value:
    holds: value.size == 1

ordinary:
  types: {T: [float32, float16, int32, int64, bool, string, qint8, qint16]}

examples:
  matrix:
    inputs: {dims: [2, 3], value: 1.5}
    outputs: [[[1.5, 1.5, 1.5], [1.5, 1.5, 1.5]]]
  scalar:
    inputs: {dims: [], value: 7}
    outputs: [7]
  negative_zero:
    inputs: {dims: [2], value: -0.0}
    outputs: [[-0.0, -0.0]]
  past_53_bits:
    types: {T: int64}
    inputs: {dims: [2], value: 2**53 + 1}
    outputs: [[2**53 + 1, 2**53 + 1]]
  negative_dim:
    inputs: {dims: [2, -3], value: 1.5}
    breaks: dims_not_negative
    control: matrix
