use: [moves]
depth: 2
# The patterns shape the keys as well as the values.
patterns: [distinct, extremes, wide, neighbours, specials]

draw:
  row: "[] if T == 'string' else shape(pick([0, 1, 2, 3, 4, 5], weights=[3, 4, 2, 1, 1, 1]), high=4)"
  entries: dim(high=7, empty=False)
inputs:
  lookups: {shape: ["dim(high=7)"], value: near(keys.values)}
  keys: {shape: [entries], value: sorted_keys(), constant: either}
  values: {shape: "[entries] + row", quant: quantization(optional=True), constant: either}

rules:
  lookups_are_a_vector:
    breaks: [{lookups.shape: "lookups.shape + [2]"}]
  keys_are_a_vector:
    breaks: [{keys.shape: "keys.shape + [2]"}]
  one_row_per_key:
    breaks:
      - values.shape: "[entries + 1] + row"
      - {when: entries > 1, values.shape: "[entries - 1] + row"}
  table_is_not_empty:
    breaks: [{keys.shape: [0], values.shape: "[0] + row"}]

let:
  misses: list(set(lookups.values) - set(keys.values))
  found: list(set(lookups.values) & set(keys.values))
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
