# REDUCE_MAX and REDUCE_MIN.
use: [reducer, picks_from_parts]

inputs:
  input: {quant: quantization(optional=True)}

cover:
  empty_reduction: reduces_nothing
