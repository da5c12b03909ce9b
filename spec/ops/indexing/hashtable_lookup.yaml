op: HASHTABLE_LOOKUP
summary: Looks keys up in a sorted table, and gives the row of values for each, or zeros, and whether it was found.
use: [moves]
depth: 2
data: values
# The patterns shape the keys as well as the values.
patterns: [distinct, extremes, wide, neighbours, specials]
types:
  - T: [float32, float16, bfloat16, float64, int8, uint8, int16, uint16, int32, uint32, int64, uint64, bool, complex64, string]
excluded:
  int4: The kernel copies rows as bytes, and rows of packed nibbles need not end on one.
  uint4: As int4.
  int2: As int4.
  complex128: Sixteen-byte elements are moved as two of eight are, and no backend has them.

draw:
  row: "[] if T == 'string' else shape(pick([0, 1, 2, 3, 4, 5], weights=[3, 4, 2, 1, 1, 1]), high=4)"
  entries: dim(high=7, empty=False)
inputs:
  lookups: {type: int32, shape: ["dim(high=7)"], value: near(keys.values)}
  keys: {type: int32, shape: [entries], value: sorted_keys(), constant: either}
  values: {type: T, shape: "[entries] + row", quant: quantization(optional=True), constant: either}
outputs:
  output: {type: T, shape: "lookups.shape + values.shape[1:]", quant: values.quant}
  hits: {type: uint8, shape: lookups.shape}

let:
  misses: list(set(lookups.values) - set(keys.values))
  found: list(set(lookups.values) & set(keys.values))

rules:
  lookups_are_a_vector:
    holds: lookups.rank == 1
    breaks: [{lookups.shape: "lookups.shape + [2]"}]
  keys_are_a_vector:
    holds: keys.rank == 1
    breaks: [{keys.shape: "keys.shape + [2]"}]
  one_row_per_key:
    holds: values.shape[:1] == keys.shape[:1]
    breaks:
      - values.shape: "[entries + 1] + row"
      - {when: entries > 1, values.shape: "[entries - 1] + row"}
  table_is_not_empty:
    holds: keys.size > 0
    breaks: [{keys.shape: [0], values.shape: "[0] + row"}]
unchecked:
  keys_ascend:
    holds: ascending(keys.values)
    why: Kernels search by bisection, and none checks the order.
undefined:
  string_rows:
    when: T == 'string' and values.rank > 1
    why: TFLite takes strings only as a vector; a backend that does more is not wrong.

cover:
  all_hit: found and not misses
  all_miss: misses and not found
  hit_then_miss: any(a and not b for a, b in zip(hits.values, hits.values[1:]))
  first_key_found: keys.size > 2 and keys.values[0] in found
  last_key_found: keys.size > 2 and keys.values[-1] in found
  miss_below_the_table: misses and min(misses) < keys.values[0]
  miss_above_the_table: misses and max(misses) > keys.values[-1]
  miss_between_keys: any(keys.values[0] < miss < keys.values[-1] for miss in misses)
  one_key: keys.size == 1
  negative_key_found: found and min(found) < 0
  keys_over_half_the_range_apart: found and keys.values[-1] - keys.values[0] >= 2**31
  least_int32_found: keys.low in found
  greatest_int32_found: keys.high in found
  repeated_lookup: lookups.distinct < lookups.size
  no_lookups: lookups.size == 0
  miss_with_a_zero_point: misses and values.zero_point != 0
  row_past_255_found: keys.size > 256 and found and max(found) > keys.values[255]
spread:
  # Bisection takes another path to each row of each size of table.
  position: "[keys.size, keys.values.index(lookups.values[0]) if lookups.size and lookups.values[0] in found else -1] if keys.size < 8 else 0"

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
