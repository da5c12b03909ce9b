op: ABS
summary: Gives each element's magnitude.
use: [each_element_signs]
options: AbsOptions
version: 5 if T == 'int32' else (3 if coded else 4) if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, int8, int16, int32]

undefined:
  plain_int8:
    kind: past_limit
    when: T == 'int8' and not coded
    why: TFLite takes int8 only as codes; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, int16, int32, qint8, qint16]}

examples:
  floats:
    inputs: {input: [-1.5, 0, 2, -3e+38]}
    outputs: [[1.5, 0, 2, 3e+38]]
  specials:
    inputs: {input: [-0.0, -inf, nan, -1e-40]}
    outputs: [[0.0, inf, nan, 1e-40]]
  past_24_bits:
    types: {T: int32}
    inputs: {input: [-2**31 + 1, -2**24 - 1]}
    outputs: [[2**31 - 1, 2**24 + 1]]
  about_the_zero_point:
    why: The reals are -2, 0, 1 and -69, which is more than the output holds.
    types: {T: int8}
    quant: {input: "quant(0.5, 10)", output: "quant(0.25, -128)"}
    inputs: {input: [6, 10, 12, -128]}
    outputs: [[-120, -128, -124, 127]]
  ratio_of_scales_in_float64:
    why: The result is 19758.4998 steps. With the ratio rounded to float32 it would be 19758.5003.
    types: {T: int16}
    quant: {input: quant(1.5264093e-05), output: quant(1.584079e-05)}
    inputs: {input: [20505]}
    outputs: [[19758]]
  least_code_saturates:
    types: {T: int16}
    quant: {input: quant(0.5), output: quant(0.5)}
    inputs: {input: [-32768, -32767]}
    outputs: [[32767, 32767]]
