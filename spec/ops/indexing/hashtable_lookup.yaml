op: HASHTABLE_LOOKUP
summary: Looks keys up in a sorted table, and gives the row of values for each, or zeros, and whether it was found.
moves: true
data: values
types:
  - T: [float32, float16, bfloat16, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, string]
excluded:
  int4: The kernel copies rows as bytes, and rows of packed nibbles need not end on one.
  uint4: As int4.
  int2: As int4.
  complex128: Sixteen-byte elements are moved as two of eight are, and no backend has them.

inputs:
  lookups: {type: int32, part: index, layout: [lookup]}
  keys: {type: int32, part: index, layout: [row]}
  values: {type: T, layout: [row, ...]}
outputs:
  output: {type: T, layout: [lookup, ...], shape: "lookups.shape + values.shape[1:]", quantized_as: values}
  hits: {type: uint8, layout: [lookup], shape: lookups.shape}

rules:
  lookups_are_a_vector:
    holds: lookups.rank == 1
  keys_are_a_vector:
    holds: keys.rank == 1
  one_row_per_key:
    holds: values.shape[:1] == keys.shape[:1]
  table_is_not_empty:
    holds: keys.size > 0
unchecked:
  keys_ascend:
    holds: ascending(keys.values)
    why: Kernels search by bisection, and none checks the order.
undefined:
  string_rows:
    kind: past_limit
    when: T == 'string' and values.rank > 1
    why: TFLite takes strings only as a vector; a backend that does more is not wrong.

ordinary:
  never: the converter has no such op

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_HASHTABLE_LOOKUP.
    types: [{T: [float32, int32, uint8]}]

examples:
  hit_and_miss:
    inputs: {lookups: [30, 11, 10], keys: [10, 20, 30], values: [[1, 2], [3, 4], [5, 6]]}
    outputs: [[[5, 6], [0, 0], [1, 2]], [1, 0, 1]]
  least_key:
    why: A comparator that subtracts overflows here.
    inputs: {lookups: [-2**31], keys: [-2**31, 1, 5], values: [7, 8, 9]}
    outputs: [[7], [1]]
  keys_far_apart:
    inputs: {lookups: [2000000000], keys: [-2000000000, -1000000000, 2000000000], values: [7, 8, 9]}
    outputs: [[9], [1]]
  miss_is_not_the_zero_point:
    types: {T: uint8}
    quant: {values: "quant(0.5, 128)"}
    inputs: {lookups: [2], keys: [1], values: [200]}
    outputs: [[0], [0]]
  empty_table:
    inputs: {lookups: [1], keys: [], values: []}
    breaks: table_is_not_empty
    control: least_key
