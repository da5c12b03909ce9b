patterns: [distinct, ties, wide, specials]

draw:
  table_dims: shape(pick([2, 3, 4], weights=[5, 2, 1]), high=6)
  bag_rank: pick([1, 2, 0, 3], weights=[6, 4, 1, 1])
  bag_dims: "[between(1, 4 if prod(table_dims[1:]) < 20 else 2) for _ in range(bag_rank)] if prod(table_dims[1:]) < 200 else [1]"
  entries: pick([between(1, 10), between(17, 40), 0], weights=[16, 2, 1])
  signed: chance(0.3)
attrs:
  combiner: {draw: "pick(['SUM', 'MEAN', 'SQRTN'])"}
inputs:
  ids: {shape: [entries], value: "indices(table_dims[0])"}
  indices: {shape: [entries, len(bag_dims) + 1], value: "sparse_positions(dense_shape.values, entries)"}
  dense_shape: {value: "bag_dims + [entries + between(1, 2)]", constant: either}
  weights: {shape: [entries], value: "data(low=-2 if signed else 0.25, high=2, pattern='distinct')"}
  table: {shape: table_dims, constant: either}

rules:
  operand_ranks:
    breaks: [{table.shape: "table.shape[:1]"}, {weights.shape: [weights.size, 1]}]
  one_index_and_weight_per_id:
    breaks: [{weights.shape: [weights.size + 1]}, {when: ids.size > 1, ids.value: "ids.values[:-1]", ids.shape: [ids.size - 1]}]
  indices_match_dense_shape:
    breaks: [{dense_shape.value: "dense_shape.values + [2]"}]
  id_in_range:
    breaks:
      - {when: ids.size > 0, ids.value: "replaced(ids.values, -1, table.shape[0])"}
      - {when: ids.size > 0, ids.value: "replaced(ids.values, 0, -1)"}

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
