# A StableHLO op on two operands of one type and one shape. Nothing is broadcast.
types:
  - T: [float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]

inputs:
  lhs: {type: T}
  rhs: {type: T}
outputs:
  output: {type: T, shape: lhs.shape}

rules:
  shapes_equal:
    holds: lhs.shape == rhs.shape
undefined:
  quantized:
    kind: unmodelled
    when: any(each.quant for each in [lhs, rhs, output])
    why: StableHLO computes on the real numbers, and TFLite on the codes, whatever their scales.
