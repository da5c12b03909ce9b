op: SHAPE
summary: Gives a tensor's dims as a vector.
use: [measures_shape, any_type]
options: ShapeOptions
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool,
        complex64, complex128, string]
    I: [int32, int64]

outputs:
  output: {type: I, part: index, shape: [input.rank]}
attrs:
  out_type: {enum: TensorType}

ordinary:
  types: {T: any}

examples:
  matrix:
    attrs: {out_type: INT32}
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    outputs: [[2, 3]]
  scalar:
    attrs: {out_type: INT32}
    inputs: {input: 7}
    outputs: [[]]
  long_but_empty:
    types: {I: int64}
    attrs: {out_type: INT64}
    shapes: {input: [0, 70000]}
    inputs: {input: []}
    outputs: [[0, 70000]]
