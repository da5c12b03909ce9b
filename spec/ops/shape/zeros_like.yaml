op: ZEROS_LIKE
summary: Makes a tensor of zeros with the shape and type of its operand.
options: ZerosLikeOptions
types: [{T: [float32, int32, int64]}]
patterns: [distinct, extremes, specials]

inputs:
  input: {type: T, shape: "shape(between(0, 6), high=4)", constant: either}
outputs:
  output: {type: T, shape: input.shape}

cover:
  scalar: input.rank == 0
  negative_float: input.is_float and any(value < 0 for value in input.values)
  not_finite: input.has_nan or input.has_inf
spread:
  rank: input.rank
immune:
  input_*: No element of the input is read.
  output_via_float16: Half precision holds 0.
  output_*tail_*: &zeros These faults leave zeros, which is the answer. tail_not_cleared stands in for them.
  output_count_in_8_bits: *zeros
  byte_size_in_16_bits: *zeros

examples:
  matrix:
    inputs: {input: [[1, -2], [3, 4]]}
    outputs: [[[0, 0], [0, 0]]]
  not_a_product:
    why: Multiplying by 0 would give NaN, NaN and -0.
    inputs: {input: [nan, inf, -1]}
    outputs: [[0, 0, 0]]
