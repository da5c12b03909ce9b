use: [pads_with_constant]

edge:
  # TFLite's 16-bit scheme is symmetric, and a kernel written for it pads with 0.
  asymmetric_int16: T == 'int16' and input.quant is not None and input.zero_point != 0
