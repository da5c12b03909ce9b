op: DENSIFY
summary: Writes out a sparse constant, with zeros for the elements that it leaves out.
options: DensifyOptions
moves: true
types:
  - T: [float32, float16, int8]

inputs:
  input: {type: T, part: weights, encodings: [sparse]}
outputs:
  output: {type: T, quantized_as: input, shape: input.shape}

undefined:
  not_sparse:
    kind: past_limit
    when: input.encoding != 'sparse' or not input.constant
    why: TFLite takes only a sparse constant; a backend that copies any other tensor is not wrong.
  zero_point:
    kind: ambiguous
    when: any(input.zero_points)
    why: An element that is left out may stand for the code 0, as in TFLite, or for the number 0.

ordinary:
  # tfl_ops.td has only float32 and int8, but published models have the others.
  types: {T: [float32, float16, int8, qint8]}

examples:
  compressed_rows:
    xnnpack: >
      It claims the node, and unpacks it only for the nodes that read it. A model's output is never written: alone the
      model fails, and beside other ops it returns stale memory.
    inputs: {input: [[6, 0, 9, 8], [0, 0, 0, 0], [5, 0, 0, 7]]}
    storage: {input: sparse(self)}
    outputs: [[[6, 0, 9, 8], [0, 0, 0, 0], [5, 0, 0, 7]]]
  square_blocks_by_column:
    inputs: {input: [[1, 2, 0, 0], [3, 0, 0, 0], [5, 6, 7, 8], [9, 10, 11, 12]]}
    storage: {input: "sparse(self, [2, 2], order=[1, 0])"}
    outputs: [[[1, 2, 0, 0], [3, 0, 0, 0], [5, 6, 7, 8], [9, 10, 11, 12]]]
