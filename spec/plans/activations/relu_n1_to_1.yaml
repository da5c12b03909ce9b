use: [activation_clamp]

draw:
  reach: pick([1.5, None, 20], weights=[6, 3, 1])
inputs:
  input:
    quant: quantization(low=1 / 256, high=8 / 256)
