# For an elementwise op whose quantized output has a scale of its own.
cover:
  outputs_spread: output.quant is not None and output.distinct >= 12 and output.saturated < 0.25
  outputs_saturate: output.quant is not None and output.size >= 8 and 0.25 <= output.saturated < 1
