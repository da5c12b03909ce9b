use: [broadcasting]

inputs:
  x: {quant: quantization(optional=True), value: without_nan(data())}
  y: {quant: x.quant, value: "echoes(x, without_nan(data())) if chance(0.4) else without_nan(data())"}

cover:
  each_operand_wins: any(a < b for a, b in met) and any(a > b for a, b in met)
  both_negative: any(a < b < 0 for a, b in met)
  difference_overflows: T in ('int32', 'int64') and any(abs(a - b) > x.high for a, b in met)
  neighbours_past_24_bits: T in ('int32', 'int64') and any(abs(a - b) == 1 and abs(a) > 2**25 for a, b in met)
  infinite_result: output.has_inf
