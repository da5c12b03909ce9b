op: BROADCAST_TO
summary: Repeats a tensor along new leading axes and along its axes of length 1.
options: BroadcastToOptions
version: 3 if T in ['int8', 'int16'] else 2
moves: true
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
    I: [int32, int64]
excluded:
  int2: &packed TFLite has no size for an element below a byte, copies nothing and returns the output unwritten.
  int4: *packed
  uint4: *packed

inputs:
  input: {type: T}
  shape: {type: I, part: parameter}
outputs:
  output: {type: T, shape: shape.values, quantized_as: input}

let:
  columns: zip(input.shape[::-1], shape.values[::-1])
rules:
  shape_is_a_vector:
    holds: shape.rank == 1
  rank_not_lowered:
    holds: shape.size >= input.rank
  dims_not_negative:
    holds: min(shape.values + [0]) >= 0
  only_ones_stretch:
    holds: all(own in [1, dim] for own, dim in columns)

ordinary:
  types: {T: [float32, int8, int16, int32, int64, uint8, uint32, bool, complex64, qint8, qint16, quint8]}
  holds:
    vector_shape: shape.rank == 1

examples:
  column:
    inputs: {input: [[1], [2]], shape: [2, 3]}
    outputs: [[[1, 1, 1], [2, 2, 2]]]
  row:
    inputs: {input: [1, 2], shape: [2, 2]}
    outputs: [[[1, 2], [1, 2]]]
  multiple_of_the_dim:
    inputs: {input: [1, 2], shape: [2, 4]}
    breaks: only_ones_stretch
    control: row
