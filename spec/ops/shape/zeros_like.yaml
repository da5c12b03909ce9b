op: ZEROS_LIKE
summary: Makes a tensor of zeros with the shape and type of its operand.
options: ZerosLikeOptions
types: [{T: [float32, int32, int64]}]

inputs:
  input: {type: T}
outputs:
  output: {type: T, shape: input.shape}

examples:
  matrix:
    inputs: {input: [[1, -2], [3, 4]]}
    outputs: [[[0, 0], [0, 0]]]
  not_a_product:
    why: Multiplying by 0 would give NaN, NaN and -0.
    inputs: {input: [nan, inf, -1]}
    outputs: [[0, 0, 0]]
