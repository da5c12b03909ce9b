depth: 2

draw:
  outer: shape(pick([0, 1, 2, 3, 4, 5], weights=[3, 4, 2, 1, 1, 1]), high=3)
  length: dim(high=9)
  # Kernels have paths of their own for k = 1, for a few, and for the whole row.
  wanted: >
    pick([min(1, length), min(between(2, 5), length), between(0, min(length, 300)), length if length < 1100 else 70, 0, -1],
         weights=[6, 10, 10, 5, 1, 1])
inputs:
  input:
    shape: outer + [length]
    quant: quantization(optional=True)
    # Ordering is what this op is about, and specials are where orderings differ.
    value: data(pattern='specials') if T == 'float32' and chance(0.4) else data()
  k: {value: "[wanted] if chance(0.1) else wanted", constant: either}

rules:
  input_has_an_axis:
    breaks: [{input.shape: [], k.value: 1}]
  k_is_one_number:
    breaks: [{k.value: [1, 1]}]
  k_within_the_row:
    breaks: [{k.value: row_length + 1}, {k.value: k.high}]
  indices_fit_their_type:
    breaks:
      # One row of bytes is the least that breaks it, and still takes 32 KiB.
      - {when: "I == 'int16' and T == 'int8' and input.rank == 1 and k.constant", input.shape: [32768]}

edge:
  # TFLite takes a negative k for 0, where most frameworks refuse it.
  negative_k: k.item < 0
cover:
  k_of_zero: k.item == 0
  negative_k: k.item < 0
  k_of_one: k.item == 1 < row_length
  whole_row: k.item == row_length > 1
  k_above_16: k.item > 16
  k_above_255: k.item > 255
  k_as_a_vector: k.rank == 1
  several_rows: input.size > row_length
  ties_among_the_chosen: any(len(set(row[:taken])) < len(row[:taken]) for row in leaders)
  tie_across_the_cut: taken > 0 and any(len(row) > taken and row[-1] == row[-2] for row in leaders)
  ties_in_a_long_row: tied and row_length > 32
  all_negative_row: taken > 0 and any(row and row[0] < 0 for row in leaders)
  lowest_value_chosen: input.low in values.values
  nan_chosen: values.has_nan
  nan_left_out: input.has_nan and taken > 0 and not values.has_nan
  nan_first_in_row: input.has_nan and taken > 0 and any(isnan(row[0]) for row in input.rows)
  nan_last_in_row: input.has_nan and taken > 0 and any(isnan(row[-1]) for row in input.rows)
  infinity_chosen: inf in values.values
  minus_infinity_chosen: -inf in values.values
  tied_infinities: any(row.count(inf) > 1 or row.count(-inf) > 1 for row in leaders)
  zeros_of_both_signs: values.has_negative_zero and any(row.count(0) > 1 for row in leaders)
  index_past_255: indices.size > 0 and max(indices.values) > 255
spread:
  small_sizes: "[row_length, k.item] if row_length < 10 else 0"
  nan_place: "[[isnan(v) for v in input.rows[0]], taken == row_length] if input.has_nan and row_length < 5 else 0"
aims:
  k_past_8_bits: {T: int16, outer: [], length: 300, wanted: 257}
  k_past_8_bits_in_floats: {T: float32, outer: [], length: 260, wanted: 259}
  largest_int16_index: {T: int8, I: int16, outer: [], length: 32767, wanted: 2, pattern: distinct}

dialects:
  nnapi:
    rules:
      k_is_positive:
        breaks: [{k.value: 0}, {k.value: -1}]
  nnacl:
    cover:
      unsorted_part_of_a_row: not sorted and 1 < k.item < row_length
