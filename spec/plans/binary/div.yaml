use: [arithmetic]

draw:
  # Most operands keep their distance from zero. Otherwise a few huge quotients would set the output's scale and
  # leave the others at 0, or overflow a float.
  margins: >
    pick([[20, 50], [100, 1], [0, 1]], weights=[12, 2, 1]) if quantized
    else pick([[0, 1e-18], [0, 0]], weights=[8, 1]) if T == 'float32' else [0, 1]
  code_unit: 128 if T == 'int16' else 1
inputs:
  x:
    value: >
      clear_of_zero(data(), margins[0] * code_unit) if quantized
      else data(low=-1e18, high=1e18) if margins[1] and T == 'float32' else data()
  y:
    value: >
      clear_of_zero(data(low=-9, high=9) if T == 'int32' and chance(0.6) else data(),
      margins[1] * code_unit if margins[1] > 1 else margins[1])
outputs:
  output: {quant: fitted() if quantized else None}

rules:
  divisor_not_zero:
    breaks:
      - {when: not x.is_float and x.size > 0, y.value: "replaced(y.values, -1, y.zero_point)"}
      - {when: not x.is_float and x.size > 0, y.value: "replaced(y.values, between(0, y.size - 1), y.zero_point)"}

cover:
  negative_divisor_code: x.quant is not None and any(b < 0 for a, b in met)
  negative_integer_quotient: T == 'int32' and any(a * b < 0 and a % b != 0 and abs(a) > abs(b) for a, b in met)
  divisor_of_one_step: x.quant is not None and y.zero_point + 1 in y.values
