use: [activation_sigmoid]

draw:
  curve: "'logistic'"
  least_code: -128 if T == 'int8' else 0
  target: >
    quant(2**-15) if T == 'int16' else None if not tabled
    else quant(1 / 256, least_code + (between(1, 60) if chance(0.1) else 0))

edge:
  # TFLite's kernel honours it, but its quantization specification fixes it, and many kernels rely on that.
  unusual_output_zero_point: tabled and output.zero_point != output.low
cover:
  one_saturates: tabled and input.size > 0 and max(input.reals) > 6.3
