# An op that normalizes each row along the last axis.
inputs:
  input: {type: T, layout: [..., channel]}
outputs:
  output: {type: T, layout: [..., channel], shape: input.shape}

let:
  quantized: not input.is_float
  depth: input.shape[-1]
undefined:
  no_quantization:
    kind: ambiguous
    when: quantized and not (input.scale and output.scale)
    why: The integer forms are defined on the real numbers that their codes stand for.
