use: [broadcasting]
types:
  - T: [int32, uint32, int8, uint8, int16, uint16]
undefined:
  quantized:
    when: any(each.quant for each in [x, y, output])
    why: Bits of a quantized number have no meaning. TFLite ignores the quantization.
cover:
  negative_value: any(a < 0 for a, b in met)
  top_bit_of_unsigned: x.low == 0 and x.largest > x.high / 2
