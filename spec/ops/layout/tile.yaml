op: TILE
summary: Repeats a whole tensor a given number of times along each axis.
options: TileOptions
version: 3 if T == 'int8' else 2 if T == 'string' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64,
        string]
    M: [int32, int64]

inputs:
  input: {type: T}
  multiples: {type: M, part: parameter, layout: [axis]}
outputs:
  output: {type: T, shape: "[extent * times for extent, times in pairs]", quantized_as: input}

let:
  pairs: zip(input.shape, multiples.values)
rules:
  a_multiple_for_each_axis:
    holds: multiples.size == input.rank
  multiple_not_negative:
    holds: all(times >= 0 for times in multiples.values)

ordinary:
  types: {T: [float32, uint8, int32, int64, bool, string, quint8, qint8]}

examples:
  both_axes:
    inputs: {input: [[1, 2], [3, 4]], multiples: [2, 3]}
    outputs: [[[1, 2, 1, 2, 1, 2], [3, 4, 3, 4, 3, 4], [1, 2, 1, 2, 1, 2], [3, 4, 3, 4, 3, 4]]]
  no_copies:
    inputs: {input: [1, 2], multiples: [0]}
    outputs: [[]]
