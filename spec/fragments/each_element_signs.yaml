# ABS and NEG: on floats, plain integers and codes.
use: [each_element_quantized]

let:
  multiplier: input.scale / output.scale if coded else 1
undefined:
  least_integer:
    kind: ambiguous
    when: not input.is_float and not coded and input.low in input.values
    why: Its negation does not fit. C leaves that undefined, and vector instructions either wrap or saturate.
  shift_overflows:
    kind: past_limit
    when: coded and multiplier >= 2**14
    why: Nearly everything saturates, and a 32-bit fixed-point product, TFLite's among them, may overflow first.

tolerance:
  why: Floats change one bit. Codes are rescaled, which rounds; with equal scales there is nothing to round.
  quantized: {steps: 0 if multiplier == 1 else 1, bias: 0.25, bias_when: not 0.25 <= multiplier <= 0.5}
