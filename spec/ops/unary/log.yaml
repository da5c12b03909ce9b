op: LOG
summary: Gives each element's natural logarithm; that of zero is -infinity, or the least code.
use: [each_element_curve]

draw:
  any_sign: T == 'float32' and (pattern == 'specials' or chance(0.1))
  near_one: pattern == 'neighbours'
  # Most 16-bit cases keep to where the table follows the curve, so that their tolerance is a few steps.
  first_code: pick([2048, 128, 0], weights=[6, 1, 1]) if T == 'int16' else pick([1, 0], weights=[3, 1])
inputs:
  input:
    value: >
      data(low=min(self.zero_point + first_code, self.high)) if self.quant else data() if any_sign
      else data(low=0.9, high=1.1, pattern='distinct') if near_one else data(low=2**-126)
undefined:
  negative_code:
    when: coded and least < 0
    why: The logarithm is NaN, which has no code. TFLite gives the least one.
tolerance:
  why: >
    A few roundings in the polynomial. Near 1, where the result vanishes, a sum of exponent and mantissa terms keeps
    only an absolute accuracy. A 16-bit result comes from an interpolated table: a kernel may be as far from that as
    the true curve is.
  float: {ulps: 4, floor: 2**-22}
  quantized:
    steps: 1 + steps_from_curve('log', input, output) if T == 'int16' else 1
    bias: 0.25
    bias_when: T == 'int8'
cover:
  around_one: not coded and input.size > 1 and 0.9 <= min(input.values) < 1 < greatest <= 1.1
  zero: input.size > 1 and 0 in input.reals
  negative_float: least < 0
  huge: input.largest > 1e+30
  tiny: input.size < 300 and any(0 < x < 1e-30 for x in input.values)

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
