use: [softmax_rows]

outputs:
  output:
    quant: None if input.is_float else quant(1 / 16, input.high)

let:
  # The reference kernel's cut-off in codes: 31, over the least power of two above the scale.
  cut_off: floor(31 / 2**(floor(log2(input.scale)) + 1))
cover:
  saturated_below: quantized and output.low in output.values
  softmax_would_underflow: input.is_float and 104 < output.largest < 1e4
