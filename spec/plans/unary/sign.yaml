use: [each_element]

cover:
  all_three_signs: least < 0 < greatest and 0 in input.values
  below_one: input.size < 300 and any(0 < abs(x) < 0.5 for x in input.values)
  too_small_for_half_precision: input.size < 300 and any(0 < abs(x) < 1e-8 for x in input.values)
  least_integer: T == 'int32' and input.low in input.values

immune:
  output_via_float16: Half precision holds -1, 0, 1 and NaN exactly.
