use: [broadcasting]

draw:
  # Bases are bounded to suit the exponents, so that most powers fit the type.
  top: pick([3, 2, 1, 8, 30], weights=[3, 3, 1, 2, 1])
  exponents: >
    'whole' if T == 'int32' else pick(['whole', 'real', 'halves', 'unbounded'], weights=[4, 4, 2, 1])
inputs:
  x:
    value: >
      data() if exponents == 'unbounded'
      else clear_of_zero(within_root(0.99 / top, negative=exponents == 'whole'),
      2 ** (-115 / top) if self.is_float and chance(0.9) else 0)
  y:
    value: >
      data(low=0, high=top) if T == 'int32' else data() if exponents == 'unbounded'
      else data(low=-top, high=top) if exponents == 'real'
      else whole_numbers(data(low=-top, high=top), 0.5 if exponents == 'halves' else 1)

rules:
  integer_exponent_not_negative:
    breaks: [{when: T == 'int32' and x.size > 0, y.value: "replaced(y.values, -1, -between(1, 3))"}]

cover:
  negative_base_odd_power: any(a < 0 and b % 2 == 1 for a, b in met)
  negative_base_even_power: any(a < 0 and b != 0 and b % 2 == 0 for a, b in met)
  zero_to_the_zero: (0, 0) in met
  negative_exponent: any(a > 0 > b for a, b in met)
  single_whole_exponent: multiplied and y.item > 1 and x.size > 1
  single_fractional_exponent: y.size == 1 and x.size > 1 and 0 < y.item % 1
  integer_power_past_24_bits: T == 'int32' and output.largest > 2**24
spread:
  single_exponent: [T, y.item if y.size == 1 and y.item in (-2, -1, -0.5, 0, 0.5, 1, 2, 3) else None]
