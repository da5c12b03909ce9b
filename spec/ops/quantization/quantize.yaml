op: QUANTIZE
summary: Turns floats into codes, or codes into those of another quantization, saturating at the type's limits.
use: [each_element]
options: QuantizeOptions
version: >
  5 if U == 'uint4' else 4 if U == 'int4' else 3 if per_channel else 2 if U == 'int16' else 1
types:
  - {T: [float32], U: [int8, uint8, int16, int4, uint4]}
  - {T: [int8, uint8], U: [int8, uint8, int16]}
  - {T: [int16], U: [int8, int16, int32]}
  - {T: [int32], U: [int8, int16]}
excluded:
  float16: Only LiteRT has this kernel. TensorFlow's interpreter refuses it, so no golden would have a witness.

outputs:
  output: {type: U, encodings: [per_channel]}

let:
  per_channel: len(output.scales) > 1
  multiplier: 1 if input.is_float else input.scale / output.scale
rules:
  output_is_quantized:
    holds: output.quant is not None
  one_scale_per_channel:
    holds: not per_channel or (output.quant.axis < input.rank and len(output.scales) == input.shape[output.quant.axis])
unchecked:
  codes_have_one_scale:
    holds: input.is_float or (len(input.scales) == 1 and not per_channel)
    why: TFLite requantizes per tensor, and reads the scale of any other tensor as 0.
undefined:
  not_a_number:
    kind: ambiguous
    when: input.has_nan
    why: NaN has no code. TFLite converts it to an integer, which C leaves undefined.
  int16_zero_point:
    kind: past_limit
    when: T == U == 'int16' and (input.zero_point != 0 or output.zero_point != 0)
    why: From int16 to int16, TFLite takes only symmetric tensors; a backend that does more is not wrong.
  four_bits_per_channel:
    kind: past_limit
    when: per_channel and output.bits == 4
    why: TFLite has one scale for a 4-bit output; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, qint8, quint8, qint16], U: [qint8, quint8, qint16, qint4, quint4]}

tolerance:
  why: >
    A kernel may multiply by the scale's reciprocal, send halves either way, or round a fixed-point product once or
    twice. With equal scales there is nothing to round. Double rounding is itself biased for a multiplier
    from 1/4 to 1/2, and the bias is measured about one zero point.
  quantized:
    steps: 1 if input.is_float or multiplier != 1 else 0
    bias: 0.25
    bias_when: len(set(output.zero_points)) == 1 and not 0.25 <= multiplier <= 0.5

examples:
  halves_go_away_from_zero:
    quant: {output: "quant(0.5, -1)"}
    inputs: {input: [-1.25, -0.75, -0.25, 0.25, 0.75, 1.25]}
    outputs: [[-4, -3, -2, 0, 1, 2]]
  beside_halves:
    quant: {output: quant(1)}
    inputs: {input: [0.5 - 2**-25, 0.5 + 2**-24, -0.5 + 2**-25, -0.5 - 2**-24, 2.5 - 2**-22, -2.5 + 2**-22]}
    outputs: [[0, 1, 0, -1, 2, -2]]
  saturates:
    types: {U: uint8}
    quant: {output: "quant(0.5, 128)"}
    inputs: {input: [-1000, -64, 63.5, 64, 40000]}
    outputs: [[0, 0, 255, 255, 255]]
  far_past_the_codes:
    quant: {output: quant(1)}
    inputs: {input: [3e+9, -3e+9, inf, -inf]}
    outputs: [[127, -128, 127, -128]]
  per_channel:
    quant: {output: "quant([1, 0.5, 0.25], 0, 1)"}
    inputs: {input: [[1, 1, 1], [-2, -2, -2]]}
    outputs: [[[1, 2, 4], [-2, -4, -8]]]
  empty_per_channel:
    quant: {output: "quant([1, 0.5])"}
    shapes: {input: [2, 0], output: [2, 0]}
    inputs: {input: []}
    outputs: [[]]
  uint8_to_int8:
    types: {T: uint8, U: int8}
    quant: {input: "quant(0.1, 130)", output: "quant(0.1, 2)"}
    inputs: {input: [0, 130, 255]}
    outputs: [[-128, 2, 127]]
  huge_int32_saturates:
    types: {T: int32, U: int16}
    quant: {input: quant(1), output: quant(1)}
    inputs: {input: [2**30, -2**30 - 1, 5]}
    outputs: [[32767, -32768, 5]]
