# A function of each element, whose output has the input's type and shape and a quantization of its own.
inputs:
  input: {type: T}
outputs:
  output: {type: T, shape: input.shape}

let:
  quantized: not input.is_float
  rescale: input.scale / output.scale if quantized else 1
  epsilon: 2**-10 if T == 'float16' else 2**-7 if T == 'bfloat16' else 2**-23
undefined:
  no_quantization:
    kind: ambiguous
    when: quantized and not (input.scale and output.scale)
    why: The integer forms are defined on the real numbers that their codes stand for.
  int16_zero_point:
    kind: past_limit
    when: T == 'int16' and (input.zero_point != 0 or output.zero_point != 0)
    why: TFLite's 16-bit quantization is symmetric; a backend that takes more is not wrong.
