op: GREATER_EQUAL
summary: Whether each element of x is at least its partner in y, with broadcasting.
use: [comparison]
options: GreaterEqualOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, int8, uint8, int16, int32, int64]

ordinary:
  types: {T: [float32, int16, int32, int64, qint8, quint8]}
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

examples:
  below_at_above:
    inputs: {x: [1, 2, 3], y: 2}
    outputs: [[false, true, true]]
  special_floats:
    inputs: {x: [nan, nan, 0, -0.0, inf], y: [nan, 0, nan, 0, inf]}
    outputs: [[false, false, false, true, true]]
  unequal_scales:
    why: 0.25, 0.5 and 0.75 against 0.5.
    types: {T: int8}
    quant: {x: "quant(0.25, 10)", y: "quant(0.5, -3)"}
    inputs: {x: [11, 12, 13], y: [-2]}
    outputs: [[false, true, true]]
  scale_of_one:
    types: {T: uint8}
    quant: {x: quant(1), y: quant(2)}
    inputs: {x: [1, 2, 3], y: [1]}
    outputs: [[false, true, true]]
  scales_above_one:
    why: −15, 15 and 45 against 15.
    types: {T: int8}
    quant: {x: quant(1.5), y: quant(2.5)}
    inputs: {x: [-10, 10, 30], y: [6]}
    outputs: [[false, true, true]]
  fine_scale:
    types: {T: int8}
    quant: {x: quant(0.0005), y: quant(0.0005)}
    inputs: {x: [1, 2, 3], y: [2]}
    outputs: [[false, true, true]]
  past_32_bits:
    types: {T: int64}
    inputs: {x: [5, 2**32 + 5, 2**33 + 5], y: [2**32 + 5]}
    outputs: [[false, true, true]]
  unequal_int16_scales:
    types: {T: int16}
    quant: {x: quant(0.125), y: quant(0.5)}
    inputs: {x: [3, 8, 9], y: [2]}
    outputs: [[false, true, true]]
