# ADD, SUB, MUL and DIV.
use: [broadcasting, quantized_pair, requantized_output, fused_activation]

draw:
  quantized: T in ('int8', 'uint8', 'int16')
inputs:
  x: {quant: "quantization(low=fine_scale, high=coarse_scale) if quantized else None"}
  y: {quant: "quantization(low=fine_scale, high=coarse_scale) if quantized else None"}

cover:
  activation_while_broadcasting: activated and loop != 'neither' and output.distinct > 2
  activation_on_codes: activated and output.quant is not None and output.distinct > 2
  activation_on_plain_integers: activated and not x.is_float and not x.quant and output.distinct > 1
spread:
  activation: [T, x.quant is None, fused_activation_function]
