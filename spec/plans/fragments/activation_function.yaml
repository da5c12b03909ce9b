# A function of each element, whose output has the input's type and shape and a quantization of its own.
draw:
  dims: shape(pick([1, 0, 2, 3, 4, 5, 6], weights=[3, 1, 3, 2, 4, 1, 1]))
  # Floats mostly span the bend. Some cases look closer, and some pass the point where exp overflows.
  reach: pick([None, 1.5, 20, 120], weights=[7, 1, 1, 1])
inputs:
  input:
    shape: dims
    quant: quantization()
    value: data(low=-reach, high=reach) if self.is_float and reach and pattern == 'distinct' else data()
outputs:
  output: {quant: fitted()}

cover:
  scalar: input.rank == 0
  rank_above_four: input.rank > 4
  outputs_spread: quantized and output.distinct >= 12 and output.saturated < 0.6
  input_zero_point_at_limit: quantized and input.zero_point in (input.low, input.high)
  least_and_greatest_code: quantized and input.low in input.values and input.high in input.values
  huge_input: input.is_float and input.largest > 1e4
aims:
  many_codes: {T: int8, dims: "[3, 211]", pattern: distinct, style: generic}
