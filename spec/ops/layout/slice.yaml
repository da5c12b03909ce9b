op: SLICE
summary: Cuts a box out of a tensor, given its corner and its size. A size of -1 reaches to the end of the axis.
options: SliceOptions
version: >
  8 if T == 'float16' else 7 if T == 'int4' else 6 if T == 'uint32' else 5 if input.rank > 4
  else 4 if T == 'int16' else 3 if T == 'string' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int4, int8, uint16, int16, uint32, int32, uint64, int64, bool,
        complex64, string]
    I: [int32, int64]

inputs:
  input: {type: T}
  begin: {type: I, part: parameter}
  size: {type: I, part: parameter}
outputs:
  output:
    type: T
    shape: "[extent - start if length == -1 else length for start, length, extent in spans]"
    quantized_as: input

let:
  spans: zip(begin.values, size.values, input.shape)
rules:
  begin_and_size_match:
    holds: begin.rank == 1 and begin.shape == size.shape
unchecked:
  an_entry_for_each_axis:
    holds: begin.size == input.rank
    why: TFLite reads one entry for each axis, however many there are.
  box_within_input:
    holds: all(start >= 0 and length >= -1 and start + max(length, 0) <= extent for start, length, extent in spans)
    why: TFLite never checks `begin`, and checks `size` only where the model does not state the output's shape.

ordinary:
  types: {T: [float32, float16, uint8, int8, uint32, int32, int64, bool, string, quint8, qint4, qint8, qint16]}
  holds:
    vector_bounds: begin.rank <= 1 and size.rank <= 1

examples:
  box:
    inputs: {input: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], begin: [1, 0], size: [2, 2]}
    outputs: [[[4, 5], [7, 8]]]
  to_the_end:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], begin: [0, 1], size: [-1, -1]}
    outputs: [[[2, 3], [5, 6]]]
  nothing_left:
    inputs: {input: [1, 2], begin: [2], size: [-1]}
    outputs: [[]]
