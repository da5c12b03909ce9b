patterns: [distinct, extremes, specials]

inputs:
  input: {shape: "shape(between(0, 6), high=4)", constant: either}

cover:
  scalar: input.rank == 0
  negative_float: input.is_float and any(each(input.values) < 0)
  not_finite: input.has_nan or input.has_inf
spread:
  rank: input.rank

immune:
  input_*: No element of the input is read.
  output_via_float16: Half precision holds 0.
  output_*tail_*: &zeros These faults leave zeros, which is the answer. tail_not_cleared stands in for them.
  output_count_in_8_bits: *zeros
  byte_size_in_16_bits: *zeros
