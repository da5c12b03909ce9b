# FLOOR_DIV and FLOOR_MOD.
use: [broadcasting]

draw:
  divisors: pick(['any', 'small', 'whole'])
inputs:
  x: {value: "whole_numbers(data(low=-100, high=100)) if divisors == 'whole' else data()"}
  y:
    value: >
      clear_of_zero(whole_numbers(data(low=-9, high=9)) if divisors == 'whole'
      else data(low=-9, high=9) if divisors == 'small' else data(), 1e-18 if self.is_float and divisors != 'whole' else 1)

rules:
  divisor_not_zero:
    breaks:
      - {when: not x.is_float and x.size > 0, y.value: "replaced(y.values, -1, 0)"}
      - {when: not x.is_float and x.size > 0, y.value: "replaced(y.values, between(0, y.size - 1), 0)"}

cover:
  negative_dividend: any(a < 0 < b and a % b != 0 for a, b in met)
  negative_divisor: any(b < 0 < a and a % b != 0 for a, b in met)
  both_negative: any(a < 0 and b < 0 and a % b != 0 for a, b in met)
  exact_with_opposite_signs: any(a * b < 0 and a % b == 0 for a, b in met)
  least_dividend: not x.is_float and x.low in x.values
