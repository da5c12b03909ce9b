use: [broadcasting]
options: MaximumMinimumOptions
version: 4 if T == 'int16' else 3 if wide_broadcast else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, int8, uint8, int16, int32, int64]

inputs:
  x: {quant: quantization(optional=True), value: without_nan(data())}
  y: {quant: x.quant, value: "echoes(x, without_nan(data())) if chance(0.4) else without_nan(data())"}
outputs:
  output: {quant: x.quant}

undefined:
  nan_operand:
    when: x.has_nan or y.has_nan
    why: Kernels return the NaN, the other operand, or always the second one.
  opposite_zeros:
    when: (x.has_negative_zero or y.has_negative_zero) and has_opposite_zeros(x, y)
    why: +0 and −0 are equal, so either may be returned.
  quantized_differently:
    when: not x.quant == y.quant == output.quant
    why: TFLite requires one quantization throughout, and copies codes without checking it.

cover:
  each_operand_wins: any(a < b for a, b in met) and any(a > b for a, b in met)
  both_negative: any(a < b < 0 for a, b in met)
  difference_overflows: T in ('int32', 'int64') and any(abs(a - b) > x.high for a, b in met)
  neighbours_past_24_bits: T in ('int32', 'int64') and any(abs(a - b) == 1 and abs(a) > 2**25 for a, b in met)
  infinite_result: output.has_inf
