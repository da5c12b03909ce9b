op: DIV
summary: Divides one tensor by another, with broadcasting and a fused activation. Plain integers round towards zero.
use: [arithmetic]
options: DivOptions
version: 2 if wide_broadcast else 1
types:
  - T: [float32, int8, uint8, int16, int32]

rules:
  divisor_not_zero:
    holds: x.is_float or y.zero_point not in y.values
undefined:
  integer_overflow:
    kind: ambiguous
    when: T == 'int32' and has_pair(x, y, x.low, -1)
    why: The quotient does not fit, and the processor traps.
  plain_int16:
    kind: past_limit
    when: T == 'int16' and not x.quant
    why: TFLite divides 16-bit values only as quantized ones.
  quotient_past_30_bits:
    kind: past_limit
    when: x.quant is not None and x.largest / y.scale / output.scale >= 2**29
    why: TFLite's fixed-point scheme can only shift a quotient to the right.

ordinary:
  types: {T: [float32, int32, qint8, quint8, qint16]}

tolerance:
  why: >
    Two roundings, for a kernel that multiplies by the reciprocal. Where the reciprocal is outside the normal range it
    may be flushed or overflow, so that element is not judged. In half, each operand is rounded too. A quantized
    quotient is rescaled once.
  float: {ulps: 2, magnitudes: reciprocal_strain(y)}
  half: {ulps: 3}
  quantized: {steps: 1, bias: 0.25}

examples:
  column_by_row:
    inputs: {x: [[6], [-3]], y: [1, 2, -4]}
    outputs: [[[6, 3, -1.5], [-3, -1.5, 0.75]]]
  towards_zero:
    types: {T: int32}
    inputs: {x: [7, -7, 7, -7], y: [2, 2, -2, -2]}
    outputs: [[3, -3, -3, 3]]
  unequal_scales:
    why: 6 / 1.5 is 40 steps of 0.1, and 5 / −0.75 is −66.7.
    types: {T: int8}
    quant: {x: "quant(0.5, 1)", y: "quant(0.25, -1)", output: "quant(0.1, 10)"}
    inputs: {x: [13, 11], y: [5, -4]}
    outputs: [[50, -57]]
  small_quotients:
    types: {T: int8}
    quant: {x: quant(0.5), y: quant(0.5), output: quant(1)}
    inputs: {x: [0, 1, -1, 100], y: [100]}
    outputs: [[0, 0, 0, 1]]
  multiplier_in_float64:
    why: −9989.5001 steps. A multiplier worked out in float32 makes that −9989.49999.
    types: {T: int16}
    quant: {x: quant(1.5306587e-05), y: quant(1.5456253e-05), output: quant(0.0001377733)}
    inputs: {x: [31707], y: [-22815]}
    outputs: [[-9990]]
  by_float_zero:
    inputs: {x: [1, -1, 1], y: [0, 0, -0.0]}
    outputs: [[inf, -inf, -inf]]
  nan_stays:
    inputs: {x: [nan, 0, inf, 1], y: [1, 0, inf, inf]}
    outputs: [[nan, nan, nan, 0]]
  by_integer_zero:
    types: {T: int32}
    inputs: {x: [7, -7, 7, -7], y: [2, 2, 0, -2]}
    breaks: divisor_not_zero
    control: towards_zero
