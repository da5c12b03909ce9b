op: HARD_SWISH
summary: Multiplies each element x by RELU6(x + 3) / 6.
use: [activation_rescaled]
options: HardSwishOptions
types:
  - T: [float32, uint8, int8]

outputs:
  output:
    quant: input.quant if chance(0.1) else fitted(low=(input.scale or 1) / 100, high=(input.scale or 1) * 16)
undefined:
  minus_infinity:
    when: input.has_inf and -inf in input.values
    why: The formula gives ∞ × 0, and the limit is 0.
  product_overflows:
    when: input.is_float and input.largest > 5e37 and any(5e37 < x < inf for x in input.values)
    why: x × 6 overflows in a kernel that divides last, as TFLite's reference kernel does.
  past_16_bit_shifts:
    when: quantized and not (2**-9 <= rescale <= 127 and 2e-7 < input.scale < 1e6)
    why: TFLite's kernel works in 16 bits. It refuses a finer output, and its shifts cannot reach the other scales.
tolerance:
  why: >
    Three roundings, and a gate x / 6 + ½ that cancels near −3, where it errs by an ULP of 1, times x. TFLite's integer
    kernel rounds at 1/128 of an input step, which shows once the output's steps are 16 times finer than the input's.
  float: {ulps: 4, floor: "epsilon * min(input.largest, 3)"}
  quantized: {steps: 1 + int(rescale / 16), bias: 0.25, bias_when: rescale < 8}

cover:
  gate_closed: input.size > 0 and min(input.reals) < -3
  gate_open: input.size > 0 and max(input.reals) > 3
  negative_dip: any(-2.5 < x < -0.5 for x in input.reals[:64])
  fine_input_scale: quantized and input.scale < 3 / 512
  coarse_input_scale: quantized and input.scale > 3 / 32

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
