# The same on floats and on codes, where the output has a quantization of its own.
use: [each_element]
version: 1 if T == 'float32' else 2
types:
  - T: [float32, int8, int16]

let:
  coded: input.quant is not None
unchecked:
  quantized_alike:
    holds: len(input.scales) == len(output.scales) <= 1
    why: Codes go to codes, with one scale on each side. TFLite reads a missing scale as 0, or takes the first of many.
undefined:
  int16_zero_point:
    kind: past_limit
    when: T == 'int16' and (input.zero_point != 0 or output.zero_point != 0)
    why: TFLite takes only symmetric 16-bit tensors; a backend that does more is not wrong.
