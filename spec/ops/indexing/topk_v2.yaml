op: TOPK_V2
summary: The k largest values along the last axis, in falling order, and their indices.
depth: 2
options: TopKV2Options
version: 3 if 'int16' in [T, K, I] else 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16, int32, int64]
    K: [int32, int16]
    I: [int32, int16]

draw:
  outer: shape(pick([0, 1, 2, 3, 4, 5], weights=[3, 4, 2, 1, 1, 1]), high=3)
  length: dim(high=9)
  # Kernels have paths of their own for k = 1, for a few, and for the whole row.
  wanted: >
    pick([min(1, length), min(between(2, 5), length), between(0, min(length, 300)), length if length < 1100 else 70, 0, -1],
         weights=[6, 10, 10, 5, 1, 1])
inputs:
  input:
    type: T
    shape: outer + [length]
    quant: quantization(optional=True)
    # Ordering is what this op is about, and specials are where orderings differ.
    value: data(pattern='specials') if T == 'float32' and chance(0.4) else data()
  k: {type: K, value: "[wanted] if chance(0.1) else wanted", constant: either}
outputs:
  values: {type: T, shape: "input.shape[:-1] + [taken]", quant: input.quant}
  indices: {type: I, shape: "input.shape[:-1] + [taken]"}

let:
  taken: max(k.item, 0)
  row_length: input.shape[-1]
  # Each row's numbers from the largest down, as far as the first that is left out.
  leaders: "[sorted([v for v in row if v == v] if input.has_nan else row, reverse=True)[:taken + 1] for row in input.rows]"
  tied: taken > 0 and any(len(set(row)) < len(row) for row in leaders)

rules:
  input_has_an_axis:
    holds: input.rank > 0
    breaks: [{input.shape: [], k.value: 1}]
  k_is_one_number:
    holds: k.size == 1
    breaks: [{k.value: [1, 1]}]
  k_within_the_row:
    holds: k.item <= row_length
    breaks: [{k.value: row_length + 1}, {k.value: k.high}]
  indices_fit_their_type:
    holds: row_length <= indices.high or taken == 0 or input.size == 0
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
    source: Android NNAPI, ANEURALNETWORKS_TOPK_V2. Ties put the higher index first, and k must be positive.
    types: [{T: [float32, float16, uint8, int8, int32], K: [int32], I: [int32]}]
    # It sorts by operator<, which gives NaN no place.
    takes: not input.has_nan and k.rank == 0
    rules:
      k_is_positive:
        holds: k.item > 0
        breaks: [{k.value: 0}, {k.value: -1}]
  nnacl:
    source: MindSpore's nnacl TopK. It leaves the order of ties open, and with sorted = false any order of the k largest.
    types: [{T: [float32, int8, int32], K: [int32], I: [int32]}]
    attrs:
      sorted: {default: true}
    takes: not input.has_nan and k.item > 0
    compare: "'top_k_any_order' if not sorted else 'top_k_any_ties' if tied else 'elementwise'"
    cover:
      unsorted_part_of_a_row: not sorted and 1 < k.item < row_length

examples:
  ties_by_lower_index:
    inputs: {input: [1, 3, 3, 2, 3], k: 2}
    outputs: [[3, 3], [1, 2]]
  nan_comes_last:
    inputs: {input: [nan, -inf, 1], k: 3}
    outputs: [[1, -inf, nan], [2, 1, 0]]
  nothing_asked:
    inputs: {input: [1, 2], k: 0}
    outputs: [[], []]
  largest_in_the_last_column:
    inputs: {input: [[1, 2, 3, 4, 5], [1, 2, 3, 4, 9]], k: 2}
    outputs: [[[5, 4], [9, 4]], [[4, 3], [4, 3]]]
  one_of_three:
    inputs: {input: [1, 3, 2], k: 1}
    outputs: [[3], [1]]
  past_24_bits:
    types: {T: int32}
    inputs: {input: [16777217], k: 1}
    outputs: [[16777217], [0]]
  nnapi_ties_by_higher_index:
    dialect: nnapi
    inputs: {input: [1, 3, 3, 2, 3], k: 2}
    outputs: [[3, 3], [4, 2]]
  nnacl_unsorted_still_takes_the_largest:
    dialect: nnacl
    attrs: {sorted: false}
    inputs: {input: [4, 1, 5, 2], k: 2}
    outputs: [[5, 4], [2, 0]]
  k_past_the_row:
    inputs: {input: [1, 3, 2], k: 4}
    breaks: k_within_the_row
    control: one_of_three
