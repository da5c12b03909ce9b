use: [reducer, multiplies_parts]

draw:
  # TFLite has no quantized uint8 product. Past some dozens of factors, the scale leaves float32.
  quantized: T in ['int8', 'int16'] and drawn_depth <= 40 and chance(0.8)
  unit: 1 / 100 if T == 'int8' else 1 / 25000
inputs:
  input: {quant: "quantization(low=unit * 0.7, high=unit * 2) if quantized else None"}
outputs:
  output: {quant: fitted() if quantized else None}

cover:
  outputs_spread: input.quant and depth > 1 and output.distinct >= 8 and output.saturated < 0.25
  saturates: input.quant and depth > 1 and output.size > 3 and output.saturated > 0.3
  many_quantized_factors: input.quant and depth > 5 and output.distinct > 2
  plain_narrow_integers: input.bits <= 16 and not input.quant and depth > 1
  empty_reduction: reduces_nothing and not input.quant
aims:
  bias: {T: int8, quantized: true, dims: [19, 19, 2], chosen: [2], style: generic, pattern: distinct}
