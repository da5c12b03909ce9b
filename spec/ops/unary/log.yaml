op: LOG
summary: Gives each element's natural logarithm; that of zero is -infinity, or the least code.
use: [each_element_curve]

undefined:
  negative_code:
    kind: ambiguous
    when: coded and least < 0
    why: The logarithm is NaN, which has no code. TFLite gives the least one.

ordinary:
  types: {T: [float32, qint8]}

tolerance:
  why: >
    A few roundings in the polynomial. Near 1, where the result vanishes, a sum of exponent and mantissa terms keeps
    only an absolute accuracy. A 16-bit result comes from an interpolated table: a kernel may be as far from that as
    the true curve is.
    A table whose chords sag by steps is biased itself, so only small results count for the bias.
  float: {ulps: 4, floor: 2**-22}
  quantized:
    steps: 1 + steps_from_curve('log', input, output) if T == 'int16' else 1
    bias: 0.25
    bias_within: 4096

examples:
  floats:
    inputs: {input: [1, 2, 0.5, 10, 2**-126]}
    outputs: [[0, 0.6931471805599453, -0.6931471805599453, 2.302585092994046, -126 * 0.6931471805599453]]
  greatest_floats:
    why: A kernel that multiplies by √2 to split off the exponent overflows.
    inputs: {input: [1.5 * 2.0**127]}
    outputs: [[0.4054651081081644 + 127 * 0.6931471805599453]]
  zeros:
    inputs: {input: [0.0, -0.0, -1]}
    outputs: [[-inf, -inf, nan]]
  infinity:
    inputs: {input: [inf]}
    outputs: [[inf]]
  not_a_number:
    inputs: {input: [nan]}
    outputs: [[nan]]
  codes:
    why: The reals are 0, 0.5, 1 and 8, whose logarithms are -∞, -11.1, 0 and 33.3 sixteenths.
    types: {T: int8}
    quant: {input: "quant(0.125, -100)", output: "quant(1 / 16, 5)"}
    inputs: {input: [-100, -96, -92, -36]}
    outputs: [[-128, -6, 5, 38]]
  first_table_segment:
    why: The reals are 0, 1/4096 and 1/64, whose logarithms are -∞, -12 ln 2 and -6 ln 2.
    types: {T: int16}
    quant: {input: quant(1 / 4096), output: quant(1 / 2048)}
    inputs: {input: [0, 1, 64]}
    outputs: [[-32768, -17035, -8517]]
