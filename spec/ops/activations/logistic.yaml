op: LOGISTIC
summary: The sigmoid 1 / (1 + exp(−x)) of each element.
use: [activation_sigmoid]

let:
  fixed_point_powers: [-12]
undefined:
  byte_output_scale:
    kind: past_limit
    when: tabled and output.scale != 1 / 256
    why: TFLite's 8-bit kernel takes the scale 1/256 only; a backend that takes more is not wrong.

ordinary:
  types: {T: [float32, quint8, qint8, qint16]}
  output_quant: quant(2**-15) if T == 'int16' else quant(1 / 256, output.low)

tolerance:
  why: >
    WebNN allows 34 ULP. The floor admits (1 + tanh(x / 2)) / 2, and the reference kernel's exp(x) below −9. In 16 bits
    the table is within 1.5 steps of the curve. On Q3.12 the optimized kernel's 16-bit arithmetic is up to 7 steps from
    the table, and taking a nearby scale for Q3.12 moves the curve by up to 5.1 more.
    A table's chords all sag towards the middle, by as much as truncation costs, so 16 bits have no bias check.
  float: {ulps: 34 if T == 'float32' else 2, floor: epsilon if T == 'float32' else epsilon / 2}
  quantized:
    steps: 1 if tabled else 7 + int(5100 * off_power_of_two) if fixed_point_input else 2
    bias: 0.25
    bias_when: tabled

examples:
  curve:
    inputs: {input: [-inf, -100, -10, -log(3), 0, log(3), 10, 100, inf]}
    outputs: [[0, 0, 1 / (1 + exp(10)), 0.25, 0.5, 0.75, 1 / (1 + exp(-10)), 1, 1]]
  table:
    why: The inputs are −8, −1, 0, 1 and nearly 8. σ(1) is 187.2 steps, and 1 has no code.
    types: {T: int8}
    quant: {input: quant(1 / 16), output: "quant(1 / 256, -128)"}
    inputs: {input: [-128, -16, 0, 16, 127]}
    outputs: [[-128, -59, 0, 59, 127]]
  sixteen_bits:
    why: σ(2) is 28861.96 steps. Past the table's end the result stays one step from 0 and from 1.
    types: {T: int16}
    quant: {input: quant(1 / 1024), output: quant(2**-15)}
    inputs: {input: [-32768, -2048, 0, 2048, 32767]}
    outputs: [[1, 3906, 16384, 28862, 32767]]
