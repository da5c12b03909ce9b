use: [bitwise]

draw:
  counts: pick(['within', 'few', 'around', 'any'], weights=[6, 4, 1, 1])
inputs:
  y:
    value: >
      data() if counts == 'any' else data(low=max(self.low, -2), high=self.bits + 2) if counts == 'around'
      else data(low=0, high=3 if counts == 'few' else self.bits - 1)

let:
  clamped: y.size > 0 and not 0 <= min(y.values) <= max(y.values) < x.bits
edge:
  # TFLite clamps on purpose, though C leaves such a shift undefined.
  count_out_of_range: clamped
cover:
  count_of_zero: 0 in y.values
  count_of_width_less_one: x.bits - 1 in y.values
  count_of_width: x.bits in y.values
  negative_count: any(b < 0 for a, b in met)
