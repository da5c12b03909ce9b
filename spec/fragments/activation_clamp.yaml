# A clamp between `lower` and `upper`.
use: [activation_function]
takes:
  upper: The greatest result, or inf.

undefined:
  nan:
    kind: ambiguous
    when: input.has_nan
    why: A clamp is a minimum and a maximum, which keep or drop a NaN depending on the processor.
  rescale_overflows:
    kind: past_limit
    when: quantized and (rescale * 2**input.bits >= 2**30 or (upper < inf and upper / output.scale >= 2**30))
    why: TFLite holds the rescaled code and the limits' codes in 32 bits.

tolerance:
  why: >
    A float is exact, but for the sign of a zero, which maximum does not define. An integer is rounded once or twice.
  float: {floor: 2**-149}
  quantized: {steps: 1, bias: 0.25}

examples:
  halves_in_float64:
    why: The scales' ratio is 5/6, which makes these 2.5 and 7.5. In float32 it is a little less.
    types: {T: int8}
    quant: {input: quant(0.001), output: quant(0.0012)}
    inputs: {input: [3, 9]}
    outputs: [[3, 8]]
