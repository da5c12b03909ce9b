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

cover:
  below_lower_limit: input.size > 0 and min(input.reals) < lower
  above_upper_limit: input.size > 0 and max(input.reals) > upper
  lower_limit_inside_the_type: quantized and output.zero_point + lower / output.scale > output.low + 2
  upper_limit_inside_the_type: quantized and output.zero_point + upper / output.scale < output.high - 2
  saturates_before_upper_limit: >
    quantized and output.zero_point + upper / output.scale > output.high + 2 and output.high in output.values
aims:
  many_codes: {dims: "[7, 251]", output_range: fitted}
