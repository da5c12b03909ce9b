use: [each_element_signs]

draw:
  dims: shape(rank)
  as_codes: chance(0.5)
  # Half of the quantized cases are ones that TFLite gets right, so that they are witnessed.
  mirrored: chance(0.5)
inputs:
  input:
    shape: dims
    quant: quantization() if as_codes else None
    value: data() if self.is_float or (self.quant and not mirrored) else data(low=self.low + 1)
outputs:
  output:
    quant: >
      None if not input.quant else quant(input.scale, min(-input.zero_point, input.high)) if mirrored
      else input.quant if same_scale else fitted()

edge:
  negative_zero_result: output.has_negative_zero
cover:
  mirrored_zero_points: coded and output.zero_point == -input.zero_point != 0
aims:
  # Rescaling is in the edge tier, where no bias case is looked for.
  bias: {T: int8, dims: [600], as_codes: true, mirrored: false, same_scale: false, style: generic, pattern: distinct}
