op: SOFTMAX
summary: Turns each row along the last axis into probabilities in proportion to exp(beta × x).
use: [softmax_rows]
options: SoftmaxOptions
version: 4 if T == 'float16' else 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - {T: [float32], U: [float32]}
  - {T: [float16], U: [float16]}
  - {T: [int8], U: [int8, int16]}
  - {T: [uint8], U: [uint8, int16]}
  - {T: [int16], U: [int16]}
excluded:
  bfloat16: &unchecked For a float input TFLite does not check the output's type, and writes floats over it.
  bool: *unchecked
  complex64: *unchecked
  complex128: *unchecked
  float64: *unchecked
  int2: *unchecked
  int4: *unchecked
  int32: *unchecked
  int64: *unchecked
  uint4: *unchecked
  uint16: *unchecked
  uint32: *unchecked
  uint64: *unchecked

outputs:
  output: {type: U}
attrs:
  beta: {default: 1.0}

let:
  output_step: 2**-15 if T == 'int16' else 2**-16 if U == 'int16' else 2**-8
  least_code: -128 if U == 'int8' else -32768 if U == 'int16' and T != 'int16' else 0
  sums: softmax_sums(input, beta)
  peak: 1 / min(sums)
rules:
  has_an_axis:
    holds: input.rank > 0
undefined:
  beta_not_positive:
    kind: past_limit
    when: not 0 <= beta < inf or (beta == 0 and (quantized or input.has_inf or gap > input.high))
    why: Kernels subtract the row's maximum and build their tables on the assumption that beta is positive.
  output_quantization:
    kind: past_limit
    when: quantized and (abs(output.scale / output_step - 1) > 1e-3 or output.zero_point != least_code)
    why: TFLite's reference kernel assumes that the codes span 0 to 1, and its optimized kernel does not.
  int16_zero_point:
    kind: past_limit
    when: T == 'int16' and input.zero_point != 0
    why: TFLite's 16-bit quantization is symmetric; a backend that takes more is not wrong.
  multiplier_out_of_reach:
    kind: past_limit
    when: quantized and not (beta * input.scale < 4 if T == 'int16' else beta * input.scale > 2**-26)
    why: TFLite's fixed-point multiplier for beta × scale cannot reach this far.
  int16_sum_overflows:
    kind: past_limit
    when: T == 'int16' and depth > 65535
    why: TFLite sums the row's 15-bit terms in 32 bits.
  half_sum_overflows:
    kind: ambiguous
    when: T == 'float16' and max(sums) > 60000
    why: A kernel may keep the row's sum in half precision.

ordinary:
  types: {T: [float32, float16, qint8, quint8, qint16], U: [float32, float16, qint8, qint16, quint8]}
  output_quant: quant(output_step, least_code)
  holds:
    one_type: T == U

tolerance:
  why: >
    A float has one rounding per term of the sum, 32 ULP for exp, and two roundings of the exponent, each of which costs
    an ULP per unit. A kernel may round x · beta before it subtracts the greatest, which costs an ULP per unit of that
    product, or overflows. In half, a term that is added loses no more than itself. From 8 bits, each term of the sum is
    rounded to 2⁻¹⁹. From 16 bits, a table gives each term to within 2 steps and 2⁻¹³ of itself, however far below the
    peak it lies; both that and the true result pass.
  float:
    ulps: >
      depth + (35 + 2 * min(beta * gap, 88) if T == 'float32' else 4 + min(beta * gap, 10))
      + 2 * rounded_logit_size(input, beta)
    magnitudes: logit_strain(input, beta)
  half:
    ulps: half_sum_roundings(input, beta) + 35 + 2 * min(beta * gap, 20) + 2 * min(rounded_logit_size(input, beta), 512)
  quantized:
    steps: >
      ceil(2 + 14 * peak + 2 * depth * peak**2) if T == 'int16'
      else 1 + round(depth * peak * 2**-20 / output_step)
    bias: 0.25

examples:
  rows:
    inputs: {input: [[0, log(3)], [1000, 1000], [-1000, -inf]]}
    outputs: [[[0.25, 0.75], [0.5, 0.5], [1, 0]]]
  beta:
    attrs: {beta: 2.0}
    inputs: {input: [0, log(2)]}
    outputs: [[0.2, 0.8]]
  int8:
    why: A gap of 1 gives 68.8 and 187.2 steps. A certain class would be 256 steps, and saturates.
    types: {T: int8, U: int8}
    quant: {input: "quant(0.125, 7)", output: "quant(1 / 256, -128)"}
    inputs: {input: [[0, 8], [5, 5], [-128, 127]]}
    outputs: [[[-59, 59], [0, 0], [-128, 127]]]
  511_equal_values:
    why: Each is 0.501 of a step.
    types: {T: int8, U: int8}
    quant: {input: quant(0.125), output: "quant(1 / 256, -128)"}
    shapes: {input: [1, 511], output: [1, 511]}
    inputs: {input: 3}
    outputs: [-127]
  512_equal_values:
    why: Each is half a step. In Q0.31, 1 is a little less than 1, so the half goes down.
    types: {T: int8, U: int8}
    quant: {input: quant(0.125), output: "quant(1 / 256, -128)"}
    shapes: {input: [1, 512], output: [1, 512]}
    inputs: {input: 3}
    outputs: [-128]
  8192_equal_values:
    types: {T: int8, U: int16}
    quant: {input: quant(0.125), output: "quant(2**-16, -32768)"}
    shapes: {input: [1, 8192], output: [1, 8192]}
    inputs: {input: 3}
    outputs: [-32760]
