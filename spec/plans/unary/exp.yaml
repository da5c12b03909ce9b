use: [each_element_quantized]

draw:
  reach: pick([8, 1, 87, 110], weights=[4, 2, 3, 1])
inputs:
  input:
    # Over more than a few units, nearly every result would round to the code for zero.
    quant: quantization(low=1 / 2**self.bits, high=8 / 2**self.bits)
    value: data() if self.quant or pattern in ('specials', 'extremes') else data(low=-reach, high=reach)

cover:
  near_zero: not coded and 0 < input.largest <= 1
  near_overflow: not coded and 80 < greatest < 88.7
  near_underflow: not coded and -87.3 < least < -80
  overflows: greatest > 89 and not coded
  underflows: least < -104 and not coded
