# An activation whose integer form requantizes each code.
use: [activation_function]

cover:
  multiplier_above_one: quantized and rescale > 1
  multiplier_below_one: quantized and rescale < 1
  same_quantization: quantized and input.quant == output.quant
