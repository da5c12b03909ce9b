op: DEQUANTIZE
summary: Turns codes into the floats that they stand for, or widens float16.
use: [each_element]
options: DequantizeOptions
version: >
  8 if T == 'uint4' else 6 if T == 'int4' else 3 if T in ('int16', 'float16')
  else (5 if per_channel else 2) if T == 'int8' else 1
types:
  - T: [int8, uint8, int16, int4, uint4, float16]
excluded:
  int2: The interpreter takes it only as a constant, and a golden's model needs an input to feed.

inputs:
  input: {encodings: [per_channel]}
outputs:
  output: {type: float32}

let:
  per_channel: len(input.scales) > 1
rules:
  one_scale_per_channel:
    holds: not per_channel or (input.quant.axis < input.rank and len(input.scales) == input.shape[input.quant.axis])
unchecked:
  integers_are_quantized:
    holds: input.is_float or input.quant is not None
    why: Codes mean nothing without a scale. TFLite reads a missing one as 0.
undefined:
  int16_beyond_one_symmetric_scale:
    kind: past_limit
    when: T == 'int16' and (per_channel or input.zero_point != 0)
    why: TFLite takes int16 with one scale and a zero point of 0; a backend that does more is not wrong.

ordinary:
  types: {T: [float16, qint8, quint8, qint16, qint4, quint4]}

tolerance:
  why: >
    One product. A kernel may instead scale the code and the zero point apart, or count both from the least code, which
    rounds two products as large as the codes' range. Half cannot count 16-bit codes, so it gets the range of 8.
    Widening a float16 is exact.
  float: {ulps: 0 if input.is_float else 1, floor: 0 if input.is_float else max(input.scales) * 2**(input.bits - 23)}
  half: {ulps: 0 if input.is_float else 2, floor: "0 if input.is_float else max(input.scales) * 2**(min(input.bits, 8) - 10)"}

examples:
  codes:
    quant: {input: "quant(0.5, 100)"}
    inputs: {input: [-128, 0, 100, 127]}
    outputs: [[-114, -50, 0, 13.5]]
  per_channel:
    quant: {input: "quant([1, 0.5, 0.25], 0, 1)"}
    inputs: {input: [[4, 4, 4], [-8, -8, -8]]}
    outputs: [[[4, 2, 1], [-8, -4, -2]]]
  empty_per_channel:
    quant: {input: "quant([1, 0.5])"}
    shapes: {input: [2, 0], output: [2, 0]}
    inputs: {input: []}
    outputs: [[]]
  nibbles:
    types: {T: int4}
    quant: {input: "quant(0.25, -1)"}
    inputs: {input: [-8, 7, -1]}
    outputs: [[-1.75, 2, 0]]
  float16_specials:
    types: {T: float16}
    inputs: {input: [2**-24, -0.0, 65504, -inf, nan]}
    outputs: [[2**-24, -0.0, 65504, -inf, nan]]
