op: FILL
summary: Makes a tensor of a given shape that holds one value everywhere.
use: [moves]
options: FillOptions
version: 4 if T == 'float16' else 3 if T in ['int8', 'int16'] else 2 if T in ['bool', 'string'] else 1
data: value
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64, string]
    I: [int32, int64]

inputs:
  dims: {type: I, value: "shape(between(0, 6), high=4)", constant: either}
  value: {type: T, shape: [], quant: quantization(optional=True), constant: either}
outputs:
  output: {type: T, shape: dims.values, quant: value.quant}

rules:
  dims_are_a_vector:
    holds: dims.rank == 1
    breaks: [{dims.value: "[[1, 2], [2, 1]]"}]
  dims_not_negative:
    holds: min(dims.values + [0]) >= 0
    breaks: [{dims.value: "dims.values + [-1]"}, {dims.value: "[-2, -2] + dims.values"}]
  one_value:
    holds: value.size == 1
    breaks: [{value.shape: "[2]"}]

cover:
  scalar_output: dims.size == 0
  dim_of_zero: 0 in dims.values
  dim_past_255: max(dims.values + [0]) > 255
  past_four_dims: dims.size > 4
  wide_value: value.bits == 64 and output.size > 1
  negative_zero: value.has_negative_zero and output.size > 0
spread:
  rank: dims.size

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
