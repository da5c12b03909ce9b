# The six comparisons.
use: [broadcasting, quantized_pair]

draw:
  quantized: T in ('int8', 'uint8') or T == 'int16' and chance(0.5)
  # TFLite compares multiples of 1/256. On such scales it is right, however close the operands are.
  scaling: pick(['grid', 'related', 'shared', 'any', 'large'], weights=[8, 8, 4, 3, 1])
  x_scale: >
    log_real(1, 8) if scaling == 'large' else log_real(2**-10, 0.9) if scaling == 'any' else between(1, 60) / 256
  y_scale: >
    x_scale if scaling == 'shared' else x_scale * between(2, 4) if scaling == 'related'
    else between(1, 255) / 256 if scaling == 'grid' else x_scale * real(0.3, 1)
  scales: shuffled([x_scale, y_scale])
inputs:
  x: {quant: "quant(scales[0], quantization().zero_points[0]) if quantized else None"}
  y:
    quant: quant(scales[1], quantization().zero_points[0]) if quantized else None
    value: echoes(x, data())

cover:
  both_answers: output.distinct == 2
  tie: any(a == b for a, b in met)
  tie_across_scales: x.quant is not None and x.scale != y.scale and any(a == b != 0 for a, b in met)
  neighbouring_floats: T == 'float32' and any(0 < abs(a - b) < 2e-7 * abs(a) for a, b in met)
  neighbours_past_24_bits: T == 'int32' and any(abs(a - b) == 1 and abs(a) > 2**25 for a, b in met)
  neighbours_past_53_bits: T == 'int64' and any(abs(a - b) == 1 and abs(a) > 2**54 for a, b in met)
  nan_operand: x.has_nan or y.has_nan
  opposite_zeros: x.is_float and has_opposite_zeros(x, y)
