op: EXP
summary: Raises e to the power of each element.
use: [each_element_curve]
options: ExpOptions

ordinary:
  types: {T: [float32, qint8, qint16]}

tolerance:
  why: >
    A float kernel that scales its operand by log₂e rounds it, which costs up to |x| units in the result's last place.
    A 16-bit result comes from an interpolated table: a kernel may be as far from that as the true curve is.
    A table whose chords sag by steps is biased itself, so it has no bias check.
  float: {ulps: "8 + min(input.largest, 104)"}
  quantized:
    steps: 1 + steps_from_curve('exp', input, output) if T == 'int16' else 1
    bias: 0.25

examples:
  floats:
    inputs: {input: [0, 1, -1, 10]}
    outputs: [[1, 2.718281828459045, 0.36787944117144233, 22026.465794806718]]
  greatest_results:
    why: A kernel that builds 2¹²⁸ on the way overflows early.
    inputs: {input: [88.5]}
    outputs: [[2.7230878250681117e+38]]
  not_a_number:
    xnnpack: The EXP of NaN is 0.
    why: A kernel that clamps its operand gives 0.
    inputs: {input: [nan]}
    outputs: [[nan]]
  infinities:
    inputs: {input: [-inf, inf, 89, -200]}
    outputs: [[0, inf, inf, 0]]
  codes:
    why: The reals are -1, 0, 1 and 3, whose powers are 5.9, 16, 43.5 and 321 sixteenths.
    types: {T: int8}
    quant: {input: "quant(0.125, 4)", output: "quant(1 / 16, -128)"}
    inputs: {input: [-4, 4, 12, 28]}
    outputs: [[-122, -112, -85, 127]]
  far_past_the_greatest_code:
    types: {T: int8}
    quant: {input: quant(1), output: quant(1)}
    inputs: {input: [0, 30, 127]}
    outputs: [[1, 127, 127]]
