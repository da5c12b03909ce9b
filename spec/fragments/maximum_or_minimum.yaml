use: [broadcasting]
options: MaximumMinimumOptions
version: 4 if T == 'int16' else 3 if wide_broadcast else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, int8, uint8, int16, int32, int64]

outputs:
  output: {quantized_as: x}

undefined:
  nan_operand:
    kind: ambiguous
    when: x.has_nan or y.has_nan
    why: Kernels return the NaN, the other operand, or always the second one.
  opposite_zeros:
    kind: ambiguous
    when: (x.has_negative_zero or y.has_negative_zero) and has_opposite_zeros(x, y)
    why: +0 and −0 are equal, so either may be returned.
  quantized_differently:
    kind: past_limit
    when: not x.quant == y.quant == output.quant
    why: TFLite requires one quantization throughout, and copies codes without checking it.
