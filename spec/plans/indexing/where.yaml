patterns: [distinct, extremes, wide, specials]

inputs:
  condition: {shape: "shape(between(1, 6), high=4)", value: partly_zeroed(data()), constant: either}

let:
  found: condition.size - condition.values.count(0)
cover:
  none_found: found == 0 < condition.size
  all_found: found == condition.size > 1
  one_found: found == 1 < condition.size
  some_of_a_matrix: condition.rank > 1 and 1 < found < condition.size
  negative_value: any(value < 0 for value in condition.values)
  fraction: any(0 < abs(value) < 1 for value in condition.values)
  nan_is_found: condition.has_nan
  negative_zero_is_not: condition.has_negative_zero
  coordinate_past_255: max(output.values + [0]) > 255
spread:
  rank: condition.rank
