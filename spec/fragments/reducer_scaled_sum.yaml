# SUM and MEAN.
use: [reducer, sums_parts]
types:
  - T: [float32, int8, uint8, int16, int32, int64]

undefined:
  narrow_without_scales:
    kind: past_limit
    when: input.bits <= 16 and not (input.quant and output.quant)
    why: TFLite takes every 8-bit and 16-bit tensor as quantized, and then divides one missing scale by the other.
