# An op that reads its operand's shape and none of its elements.
patterns: [distinct]

inputs:
  input: {shape: "shape(between(0, 6), high=4)", quant: quantization(optional=True), constant: either}

cover:
  scalar: input.rank == 0
  one_element_vector: input.shape == [1]
  leading_one: input.rank > 1 and input.shape[0] == 1
  trailing_one: input.rank > 1 and input.shape[-1] == 1
  no_elements: input.size == 0
  past_four_dims: input.rank > 4
spread:
  rank: input.rank

immune:
  input_*: No element of the input is read.
  byte_size_in_16_bits: No element of the input is read, and the output is a few bytes.
