use: [activation_sigmoid]

draw:
  curve: "'tanh'"
  target: >
    quant(2**-15) if T == 'int16' else None if not tabled
    else covering(curve, T, source) if chance(0.15) else quant(1 / 128, 128 if T == 'uint8' else 0)

edge:
  # TFLite's kernel honours it, but its quantization specification fixes it, and many kernels rely on that.
  unusual_output_quantization: tabled and output.quant != quant(1 / 128, output.low + 128)
cover:
  one_saturates: tabled and input.size > 0 and max(input.reals) > 3.2
