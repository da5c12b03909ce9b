use: [moves_any_width]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6, 0], weights=[3, 4, 4, 5, 3, 2, 1])
  box: shape(rank, high=4)
  cut: "[chance(0.6) for at in range(rank)]"
  far_axis: pick([at for at in range(rank) if cut[at]] or [None])
  far: 0 if far_axis is None else dim(1, 3, empty=False)
  # Margins on the other axes would multiply a very long one.
  margin: 0 if max(box + [far]) > 2000 else 2 if rank < 4 else 1
  before: "[far if at == far_axis else between(0, margin) * cut[at] for at in range(rank)]"
  after: "[between(0, margin) * cut[at] for at in range(rank)]"
inputs:
  input: {shape: "[sum(parts) for parts in zip(before, box, after)]", quant: quantization(optional=True)}
  begin: {value: before, constant: either}
  size: {value: "[-1 if spare == 0 and chance(0.4) else length for length, spare in zip(box, after)]", constant: either}

rules:
  begin_and_size_match:
    breaks: [{size.shape: [rank + 1]}, {when: rank > 1, begin.shape: [rank - 1]}]

cover:
  scalar: input.rank == 0
  whole_input: input.size > 1 and output.shape == input.shape
  rest_of_axis: any(length == -1 and 0 < start < extent for start, length, extent in spans)
  rest_of_every_axis: input.rank > 1 and set(size.values) == {-1}
  rest_meaning_nothing: any(length == -1 and start == extent for start, length, extent in spans)
  size_zero: 0 in size.values and input.size > 0
  one_element: output.size == 1 and input.rank > 1 and input.size > 1
  whole_rows_with_gaps: >
    input.rank > 2 and output.shape[-1] == input.shape[-1] and output.shape[-2] < input.shape[-2]
    and prod(output.shape[:-2]) > 1
  every_axis_offset: input.rank > 2 and min(begin.values) > 0
  begin_past_255: any(start > 255 for start in begin.values)
  odd_nibble_first: T == 'int4' and input.rank > 0 and begin.values[-1] % 2 == 1
spread:
  cut_axes: "[a < b for a, b in zip(output.shape, input.shape)] if input.rank < 5 else None"
  rest_axis: "[input.rank, size.values.index(-1)] if size.values.count(-1) == 1 else None"
aims:
  empty_box: {rank: 2, box: "shuffled([0, 2])", cut: [true, true], before: [1, 2], after: [0, 0]}
