# FLOOR_DIV and FLOOR_MOD.
use: [broadcasting]

rules:
  divisor_not_zero:
    holds: x.is_float or 0 not in y.values
undefined:
  quantized:
    kind: past_limit
    when: any(each.quant for each in [x, y, output])
    why: TFLite ignores quantization here and works on the codes; a backend that honours it is not wrong.
