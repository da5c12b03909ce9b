op: EQUAL
summary: Whether each element of x equals its partner in y, with broadcasting.
use: [equality]
options: EqualOptions
version: 5 if T == 'int16' else 3 if T == 'string' else 2 if T == 'int8' else 1

ordinary:
  types: {T: [float32, uint8, int16, int32, int64, bool, string, qint8, quint8, qint16]}
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

examples:
  below_at_above:
    inputs: {x: [1, 2, 3], y: 2}
    outputs: [[false, true, false]]
  special_floats:
    inputs: {x: [nan, nan, 0, -0.0, inf], y: [nan, 0, nan, 0, inf]}
    outputs: [[false, false, false, true, true]]
  unequal_scales:
    why: 0.25, 0.5 and 0.75 against 0.5.
    types: {T: int8}
    quant: {x: "quant(0.25, 10)", y: "quant(0.5, -3)"}
    inputs: {x: [11, 12, 13], y: [-2]}
    outputs: [[false, true, false]]
  scale_of_one:
    types: {T: uint8}
    quant: {x: quant(1), y: quant(2)}
    inputs: {x: [1, 2, 3], y: [1]}
    outputs: [[false, true, false]]
  scales_above_one:
    why: −15, 15 and 45 against 15.
    types: {T: int8}
    quant: {x: quant(1.5), y: quant(2.5)}
    inputs: {x: [-10, 10, 30], y: [6]}
    outputs: [[false, true, false]]
  fine_scale:
    types: {T: int8}
    quant: {x: quant(0.0005), y: quant(0.0005)}
    inputs: {x: [1, 2, 3], y: [2]}
    outputs: [[false, true, false]]
  past_32_bits:
    types: {T: int64}
    inputs: {x: [5, 2**32 + 5, 2**33 + 5], y: [2**32 + 5]}
    outputs: [[false, true, false]]
  strings:
    types: {T: string}
    inputs: {x: ["b'ab'", "b'a'", "b''", 'b"ab\x00c"'], y: ["b'ab'"]}
    outputs: [[true, false, false, false]]
