op: EMBEDDING_LOOKUP_SPARSE
summary: For each row of a sparse tensor of ids, combines the table rows that they name, by weight.
options: EmbeddingLookupSparseOptions
types:
  - T: [float32]
data: table
patterns: [distinct, ties, wide, specials]

draw:
  table_dims: shape(pick([2, 3, 4], weights=[5, 2, 1]), high=6)
  bag_rank: pick([1, 2, 0, 3], weights=[6, 4, 1, 1])
  bag_dims: "[between(1, 4 if prod(table_dims[1:]) < 20 else 2) for _ in range(bag_rank)] if prod(table_dims[1:]) < 200 else [1]"
  entries: pick([between(1, 10), between(17, 40), 0], weights=[16, 2, 1])
  signed: chance(0.3)
attrs:
  combiner: {enum: CombinerType, default: SUM, draw: "pick(['SUM', 'MEAN', 'SQRTN'])"}
inputs:
  ids: {type: int32, shape: [entries], value: "indices(table_dims[0])"}
  indices: {type: int32, shape: [entries, len(bag_dims) + 1], value: "sparse_positions(dense_shape.values, entries)"}
  dense_shape: {type: int32, value: "bag_dims + [entries + between(1, 2)]", constant: either}
  weights: {type: T, shape: [entries], value: "data(low=-2 if signed else 0.25, high=2, pattern='distinct')"}
  table: {type: T, shape: table_dims, constant: either}
outputs:
  output: {type: T, shape: "dense_shape.values[:-1] + table.shape[1:]"}

let:
  bags: bag_groups(indices, weights)
  bag_of_entry: "[index[:-1] for index in indices.rows]"
  depth: max([0] + [len(bag) for bag in bags])
  divisors: "[abs(sum(bag)) if combiner == 'MEAN' else sqrt(sum(w * w for w in bag)) for bag in bags if combiner != 'SUM']"
  # How far weights of both signs magnify the rounding of their sum.
  cancellation: max([1] + [sum(abs(w) for w in bag) / (abs(sum(bag)) or 1e-300) for bag in bags if combiner == 'MEAN'])

rules:
  operand_ranks:
    holds: ids.rank == 1 and indices.rank == 2 and dense_shape.rank == 1 and weights.rank == 1 and table.rank >= 2
    breaks: [{table.shape: "table.shape[:1]"}, {weights.shape: [weights.size, 1]}]
  one_index_and_weight_per_id:
    holds: ids.size == indices.shape[0] == weights.size
    breaks: [{weights.shape: [weights.size + 1]}, {when: ids.size > 1, ids.value: "ids.values[:-1]", ids.shape: [ids.size - 1]}]
  indices_match_dense_shape:
    holds: indices.shape[1] == dense_shape.size
    breaks: [{dense_shape.value: "dense_shape.values + [2]"}]
  id_in_range:
    holds: all(0 <= row < table.shape[0] for row in ids.values)
    breaks:
      - {when: ids.size > 0, ids.value: "replaced(ids.values, -1, table.shape[0])"}
      - {when: ids.size > 0, ids.value: "replaced(ids.values, 0, -1)"}
unchecked:
  dense_shape_is_a_shape:
    holds: dense_shape.size > 0 and min(dense_shape.values) >= 0
    why: The output's shape is taken from it.
  index_in_range:
    holds: all(0 <= at < extent for bag in bag_of_entry for at, extent in zip(bag, dense_shape.values))
    why: TFLite drops such an entry, adds it to another bag, or divides memory outside the output.
undefined:
  bag_in_several_runs:
    when: combiner != 'SUM' and sum(a != b for a, b in zip(bag_of_entry, bag_of_entry[1:])) >= max(len(bags), 1)
    why: Indices are sorted by convention. TFLite divides a bag each time it leaves it.
  divisor_near_zero:
    when: min([1] + divisors) < 1e-15 or cancellation > 1000
    why: The quotient then depends on how the weights were rounded, or is 0 / 0.
  overflow:
    when: >
      weights.has_nan or weights.has_inf or weights.largest > 1e15
      or 2 * depth * cancellation * max(1, weights.largest) * table.largest > table.high
    why: Whether an intermediate overflows depends on the order of the arithmetic.
tolerance:
  why: >
    One rounding per term of the weighted sum and of its divisor, both magnified where a mean's weights cancel. A product
    may underflow before it is divided.
  float:
    terms: (depth + 2) * cancellation * (1 + cancellation if divisors else 1)
    floor: depth * 2**-126 * max(1, weights.largest) / min([1] + divisors)

cover:
  empty_bag: 0 < len(bags) < prod(dense_shape.values[:-1])
  empty_bag_with_a_divisor: combiner != 'SUM' and 0 < len(bags) < prod(dense_shape.values[:-1])
  empty_first_bag: ids.size > 0 and any(bag_of_entry[0])
  unequal_bags: len(set(len(bag) for bag in bags)) > 1
  one_bag_without_an_axis: dense_shape.size == 1 and depth > 1
  matrix_of_bags: dense_shape.size > 2 and len(bags) > 2
  rows_of_several_axes: table.rank > 2 and ids.size > 0
  repeated_id: ids.distinct < ids.size
  negative_weight_in_a_divisor: combiner != 'SUM' and any(w < 0 for w in weights.values)
  no_entries: ids.size == 0
  id_past_255: max([0] + ids.values) > 255

examples:
  weighted_sum:
    inputs:
      ids: [1, 2, 0]
      indices: [[0, 0], [0, 1], [2, 0]]
      dense_shape: [3, 2]
      weights: [3, 1, 2]
      table: [[1, 2], [4, 8], [16, 32]]
    outputs: [[[28, 56], [0, 0], [2, 4]]]
  mean_divides_by_the_weights:
    attrs: {combiner: MEAN}
    inputs:
      ids: [1, 2, 0]
      indices: [[0, 0], [0, 1], [2, 0]]
      dense_shape: [3, 2]
      weights: [3, 1, 2]
      table: [[1, 2], [4, 8], [16, 32]]
    outputs: [[[7, 14], [0, 0], [1, 2]]]
  sqrtn_divides_by_their_norm:
    attrs: {combiner: SQRTN}
    inputs: {ids: [0, 1], indices: [[0, 0], [0, 1]], dense_shape: [1, 2], weights: [3, -4], table: [[10], [5]]}
    outputs: [[[2]]]
