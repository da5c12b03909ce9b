op: EMBEDDING_LOOKUP_SPARSE
summary: For each row of a sparse tensor of ids, combines the table rows that they name, by weight.
options: EmbeddingLookupSparseOptions
data: table
types:
  - T: [float32]

inputs:
  ids: {type: int32, part: index, layout: [entry]}
  indices: {type: int32, part: index, layout: [entry, coordinate]}
  dense_shape: {type: int32, part: parameter}
  weights: {type: T, layout: [entry]}
  table: {type: T, part: weights, layout: [row, ...]}
outputs:
  output: {type: T, shape: "dense_shape.values[:-1] + table.shape[1:]"}
attrs:
  combiner: {enum: CombinerType, default: SUM}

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
  one_index_and_weight_per_id:
    holds: ids.size == indices.shape[0] == weights.size
  indices_match_dense_shape:
    holds: indices.shape[1] == dense_shape.size
  id_in_range:
    holds: all(0 <= row < table.shape[0] for row in ids.values)
unchecked:
  dense_shape_is_a_shape:
    holds: dense_shape.size > 0 and min(dense_shape.values) >= 0
    why: The output's shape is taken from it.
  index_in_range:
    holds: all(0 <= at < extent for bag in bag_of_entry for at, extent in zip(bag, dense_shape.values))
    why: TFLite drops such an entry, adds it to another bag, or divides memory outside the output.
undefined:
  bag_in_several_runs:
    kind: ambiguous
    when: combiner != 'SUM' and sum(a != b for a, b in zip(bag_of_entry, bag_of_entry[1:])) >= max(len(bags), 1)
    why: Indices are sorted by convention. TFLite divides a bag each time it leaves it.
  divisor_near_zero:
    kind: ambiguous
    when: min([1] + divisors) < 1e-15 or cancellation > 1000
    why: The quotient then depends on how the weights were rounded, or is 0 / 0.
  overflow:
    kind: ambiguous
    when: >
      weights.has_nan or weights.has_inf or weights.largest > 1e15
      or 2 * depth * cancellation * max(1, weights.largest) * table.largest > table.high
    why: Whether an intermediate overflows depends on the order of the arithmetic.

ordinary:
  never: the converter has no such op

tolerance:
  why: >
    One rounding per term of the weighted sum and of its divisor, both magnified where a mean's weights cancel. A product
    may underflow, and the sum overflow, before it is divided.
  float:
    terms: (depth + 2) * cancellation * (1 + cancellation if divisors else 1)
    divisor: max([1] + divisors)
    floor: depth * 2**-126 * max(1, weights.largest) / min([1] + divisors)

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
