# An op that normalizes each row along the last axis.
draw:
  drawn_dims: shape(pick([2, 1, 3, 4, 5, 6], weights=[4, 2, 2, 3, 1, 1]), high=7)
  # In one row of tens of thousands, every quantized result rounds to the same code, so that size is cut into rows.
  dims: "[drawn_dims[-1] // 7 + 1, 7] if drawn_dims[-1] > 30000 else drawn_dims"
inputs:
  input: {shape: dims, quant: quantization()}

cover:
  one_element_rows: depth == 1 and input.size > 1
  several_rows: input.size > depth > 1
  rank_above_four: input.rank > 4 and input.size > depth > 1
  long_rows: depth > 256
  outputs_spread: quantized and output.distinct >= 12 and output.saturated < 0.5
aims:
  many_rows: {T: int8, dims: "[101, 6]", pattern: distinct, style: generic}
