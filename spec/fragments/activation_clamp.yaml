# A clamp between `lower` and `upper`.
use: [activation_rescaled]
draw:
  # A converter fits the output to the clamp. Other graphs share the input's quantization, or have a wider one.
  output_range: pick(['fitted', 'shared', 'free'], weights=[3, 1, 3])
outputs:
  output:
    quant: >
      None if input.is_float else input.quant if output_range == 'shared'
      else quantization(low=input.scale / 4, high=input.scale * 4) if output_range == 'free'
      else fitted(low=input.scale / 64)
undefined:
  nan:
    when: input.has_nan
    why: A clamp is a minimum and a maximum, which keep or drop a NaN depending on the processor.
  rescale_overflows:
    when: quantized and (rescale * 2**input.bits >= 2**30 or (upper < inf and upper / output.scale >= 2**30))
    why: TFLite holds the rescaled code and the limits' codes in 32 bits.
tolerance:
  why: >
    A float is exact, but for the sign of a zero, which maximum does not define. An integer is rounded once or twice.
  float: {floor: 2**-149}
  quantized: {steps: 1, bias: 0.25}
cover:
  below_lower_limit: input.size > 0 and min(input.reals) < lower
  above_upper_limit: input.size > 0 and max(input.reals) > upper
  lower_limit_inside_the_type: quantized and output.zero_point + lower / output.scale > output.low + 2
  upper_limit_inside_the_type: quantized and output.zero_point + upper / output.scale < output.high - 2
  saturates_before_upper_limit: >
    quantized and output.zero_point + upper / output.scale > output.high + 2 and output.high in output.values
aims:
  many_codes: {dims: "[7, 251]", output_range: fitted}
examples:
  halves_in_float64:
    why: The scales' ratio is 5/6, which makes these 2.5 and 7.5. In float32 it is a little less.
    types: {T: int8}
    quant: {input: quant(0.001), output: quant(0.0012)}
    inputs: {input: [3, 9]}
    outputs: [[3, 8]]
