use: [broadcasting]
types:
  - T: [int32, uint32, int8, uint8, int16, uint16]

undefined:
  quantized:
    kind: ambiguous
    when: any(each.quant for each in [x, y, output])
    why: Bits of a quantized number have no meaning. TFLite ignores the quantization.
