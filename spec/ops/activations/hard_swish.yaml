op: HARD_SWISH
summary: Multiplies each element x by RELU6(x + 3) / 6.
use: [activation_function]
options: HardSwishOptions
types:
  - T: [float32, uint8, int8]

undefined:
  minus_infinity:
    kind: ambiguous
    when: input.has_inf and -inf in input.values
    why: The formula gives ∞ × 0, and the limit is 0.
  product_overflows:
    kind: past_limit
    when: input.is_float and finite_span(input.values)[1] > 5e37
    why: x × 6 overflows in a kernel that divides last, as TFLite's reference kernel does.
  past_16_bit_shifts:
    kind: past_limit
    when: quantized and not (2**-9 <= rescale <= 127 and 2e-7 < input.scale < 1e6)
    why: TFLite's kernel works in 16 bits. It refuses a finer output, and its shifts cannot reach the other scales.

ordinary:
  types: {T: [float32, quint8, qint8]}

tolerance:
  why: >
    Three roundings, and a gate x / 6 + ½ that cancels near −3, where it errs by an ULP of 1, times x. TFLite's integer
    kernel rounds at 1/128 of an input step, which shows once the output's steps are 16 times finer than the input's.
  float: {ulps: 4, floor: "epsilon * min(input.largest, 3)"}
  quantized: {steps: 1 + int(rescale / 16), bias: 0.25, bias_when: rescale < 8}

examples:
  three_pieces:
    inputs: {input: [-100, -3, -1.5, 0, 1.5, 3, 100]}
    outputs: [[0, 0, -0.375, 0, 1.125, 3, 100]]
  quantized:
    why: The inputs are −4, −1.5, 0, 1.5 and 4.
    types: {T: int8}
    quant: {input: "quant(1 / 16, 10)", output: "quant(1 / 32, -100)"}
    inputs: {input: [-54, -14, 10, 34, 74]}
    outputs: [[-100, -112, -100, -64, 28]]
