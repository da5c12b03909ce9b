# CEIL, FLOOR and ROUND.
use: [each_element]

draw:
  # Up to a few units, or past the size from which every float is whole. 0 leaves the values to the pattern.
  reach: pick([0, 6, 4 / type_epsilon(T)]) if pattern == 'distinct' else 0
inputs:
  input: {value: around_halves(reach) if reach else data()}

let:
  halves: each(halves_in(input.values))
  all_whole_from: 1 / type_epsilon(T)
cover:
  half_above_an_even_integer: any((halves > 0) & (halves % 2 == 0.5))
  half_above_an_odd_integer: any((halves > 0) & (halves % 2 == 1.5))
  negative_half_above_an_even_integer: any((halves < 0) & (halves % 2 == 0.5))
  negative_half_above_an_odd_integer: any((halves < 0) & (halves % 2 == 1.5))
  beside_a_half: len(almost_halves_in(input.values, type_epsilon(T))) > 0
  beside_an_integer: input.size < 300 and any(isfinite(x) and 0 < abs(x - round(x)) <= abs(x) * type_epsilon(T) < 0.1 for x in input.values)
  negative_integer: input.size < 300 and any(x < 0 and x % 1 == 0 for x in input.values)
  odd_integer_with_no_fraction_bits: input.size < 300 and any(abs(x) > all_whole_from and x % 2 == 1 for x in input.values)
  past_32_bit_integers: input.largest > 2**31
aims:
  small_halves: {reach: 6, rank: 3}
  large_halves: {reach: 4 / type_epsilon(T), rank: 3}
