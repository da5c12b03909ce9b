op: TOPK_V2
summary: The k largest values along the last axis, in falling order, and their indices.
options: TopKV2Options
version: 3 if 'int16' in [T, K, I] else 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16, int32, int64]
    K: [int32, int16]
    I: [int32, int16]

inputs:
  input: {type: T, layout: [..., element]}
  k: {type: K, part: parameter}
outputs:
  values: {type: T, layout: [..., k], shape: "input.shape[:-1] + [taken]", quantized_as: input}
  indices: {type: I, part: index, layout: [..., k], shape: "input.shape[:-1] + [taken]"}

let:
  taken: max(k.item, 0)
  row_length: input.shape[-1]
  # Each row's numbers from the largest down, as far as the first that is left out.
  leaders: "[sorted([v for v in row if v == v] if input.has_nan else row, reverse=True)[:taken + 1] for row in input.rows]"
  tied: taken > 0 and any(len(set(row)) < len(row) for row in leaders)
rules:
  input_has_an_axis:
    holds: input.rank > 0
  k_is_one_number:
    holds: k.size == 1
  k_within_the_row:
    holds: k.item <= row_length
  indices_fit_their_type:
    holds: row_length <= indices.high or taken == 0 or input.size == 0

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, int64, quint8, qint8]}
  holds:
    scalar_k: k.rank == 0

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_TOPK_V2. Ties put the higher index first, and k must be positive.
    types: [{T: [float32, float16, uint8, int8, int32], K: [int32], I: [int32]}]
    # It sorts by operator<, which gives NaN no place.
    takes: not input.has_nan and k.rank == 0
    rules:
      k_is_positive:
        holds: k.item > 0
  nnacl:
    source: MindSpore's nnacl TopK. It leaves the order of ties open, and with sorted = false any order of the k largest.
    types: [{T: [float32, int8, int32], K: [int32], I: [int32]}]
    attrs:
      sorted: {default: true}
    takes: not input.has_nan and k.item > 0
    compare: "'top_k_any_order' if not sorted else 'top_k_any_ties' if tied else 'elementwise'"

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
