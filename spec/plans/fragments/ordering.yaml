# LESS, LESS_EQUAL, GREATER and GREATER_EQUAL.
use: [comparison]

inputs:
  y:
    quant: >
      None if not quantized else x.quant if T == 'int16' and chance(0.8) else quant(scales[1], quantization().zero_points[0])

let:
  reads_scales: T in ('int8', 'uint8')
cover:
  difference_overflows: T in ('int32', 'int64') and any(abs(a - b) > x.high for a, b in met)
