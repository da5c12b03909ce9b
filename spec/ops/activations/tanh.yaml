op: TANH
summary: The hyperbolic tangent of each element.
use: [activation_sigmoid]

let:
  fixed_point_powers: [-12, -11]

ordinary:
  types: {T: [float32, float16, quint8, qint8, qint16]}
  output_quant: quant(2**-15) if T == 'int16' else quant(1 / 128, output.low + 128)

tolerance:
  why: >
    As for LOGISTIC, with a floor that admits 2 σ(2x) − 1. In 16 bits the table is within 3.5 steps of the curve. On
    Q3.12 and Q4.11 the optimized kernel's 16-bit arithmetic is up to 12 steps from the table, and taking a nearby scale
    for one of those moves the curve by up to 10.2 more. For LOGISTIC's reason, 16 bits have no bias check.
  float: {ulps: 34 if T == 'float32' else 2, floor: 2 * epsilon if T == 'float32' else epsilon}
  quantized:
    steps: 1 if tabled else 12 + int(10200 * off_power_of_two) if fixed_point_input else 4
    bias: 0.25
    bias_when: tabled

examples:
  curve:
    inputs: {input: [-inf, -100, -log(2), 0, log(3), 6, 100, inf]}
    outputs: [[-1, -1, -0.6, 0, 0.8, 1 - 2 / (exp(12) + 1), 1, 1]]
  table:
    why: The inputs are −8, −0.5, 0, 0.5 and nearly 8. tanh 0.5 is 59.2 steps, and 1 has no code.
    types: {T: int8}
    quant: {input: quant(1 / 16), output: quant(1 / 128)}
    inputs: {input: [-128, -8, 0, 8, 127]}
    outputs: [[-128, -59, 0, 59, 127]]
  sixteen_bits:
    why: tanh 1 is 24955.9 steps. Past the table's end the result stays one step from ±1.
    types: {T: int16}
    quant: {input: quant(1 / 1024), output: quant(2**-15)}
    inputs: {input: [-32768, -1024, 0, 1024, 32767]}
    outputs: [[-32767, -24956, 0, 24956, 32767]]
