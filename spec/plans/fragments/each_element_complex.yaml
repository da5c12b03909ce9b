# From complex numbers to reals of the same precision.
use: [each_element]
patterns: [distinct, extremes, wide, specials]

cover:
  parts_of_opposite_signs: input.size < 300 and any(z.real < 0 < z.imag or z.imag < 0 < z.real for z in input.values)
  one_part_dwarfs_the_other: input.size < 300 and any(abs(z.real) > 1e8 * abs(z.imag) > 0 for z in input.values)
