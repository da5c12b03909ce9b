op: STABLEHLO_GATHER
summary: Takes a slice of fixed sizes at each of several starts. A start is moved so that its slice fits.
options: StablehloGatherOptions
moves: true
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64]
    I: [int32, int64]

inputs:
  operand: {type: T}
  start_indices: {type: I, part: index}
outputs:
  output:
    type: T
    shape: >
      [slice_shape[offset_dims.index(at)] if at in offset_dims else batch_shape[batch_dims.index(at)]
       for at in range(output_rank)]
    quantized_as: operand
attrs:
  offset_dims: {}
  collapsed_slice_dims: {}
  start_index_map: {}
  index_vector_dim: {}
  slice_sizes: {}
  indices_are_sorted: {default: false}

let:
  slice_shape: "[size for at, size in enumerate(slice_sizes) if at not in collapsed_slice_dims]"
  batch_shape: start_indices.shape[:index_vector_dim] + start_indices.shape[index_vector_dim + 1:]
  output_rank: len(batch_shape) + len(offset_dims)
  batch_dims: "[at for at in range(output_rank) if at not in offset_dims]"
  starts: index_vectors(start_indices, index_vector_dim)
rules:
  a_size_per_axis:
    holds: len(slice_sizes) == operand.rank
unchecked:
  index_vector_fits:
    holds: >
      0 <= index_vector_dim <= start_indices.rank and len(start_index_map) == (start_indices.shape + [1])[index_vector_dim]
    why: &unchecked TFLite takes it on trust, and may read outside its tensors.
  axes_in_range:
    holds: >
      ascending([-1] + offset_dims + [output_rank]) and ascending([-1] + collapsed_slice_dims + [operand.rank])
      and ascending([-1] + sorted(start_index_map) + [operand.rank]) and len(offset_dims) == len(slice_shape)
    why: *unchecked
  slices_fit:
    holds: all(0 <= size <= extent for size, extent in zip(slice_sizes, operand.shape))
    why: *unchecked
  collapsed_axes_have_one_element:
    holds: all(slice_sizes[at] == 1 for at in collapsed_slice_dims)
    why: *unchecked
  sorted_as_promised:
    holds: not indices_are_sorted or starts == sorted(starts)
    why: The option is a promise that a kernel may rely on.
undefined:
  index_vector_left_out:
    kind: past_limit
    when: index_vector_dim == start_indices.rank
    why: >
      StableHLO then takes each element for a start of one number. TFLite reads a dim past the shape and writes outside
      its memory, so it crashes in some runs and answers in others.
  quantized_differently:
    kind: past_limit
    when: operand.quant != output.quant
    why: TFLite copies codes without reading their scales.

ordinary:
  types: {T: any}

examples:
  rows:
    attrs: &rows {offset_dims: [1], collapsed_slice_dims: [0], start_index_map: [0], index_vector_dim: 1, slice_sizes: [1, 2]}
    inputs: {operand: [[1, 2], [3, 4], [5, 6]], start_indices: [[2], [0]]}
    outputs: [[[5, 6], [1, 2]]]
  windows_are_moved_to_fit:
    why: The starts are given as column, row. The second window would leave the operand on both axes.
    attrs: {offset_dims: [1, 2], collapsed_slice_dims: [], start_index_map: [1, 0], index_vector_dim: 1, slice_sizes: [2, 2]}
    inputs: {operand: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], start_indices: [[1, 0], [-1, 2]]}
    outputs: [[[[2, 3], [5, 6]], [[4, 5], [7, 8]]]]
  starts_past_32_bits:
    types: {I: int64}
    attrs: *rows
    inputs: {operand: [[1, 2], [3, 4], [5, 6]], start_indices: [[2**32 + 1], [1 - 2**32]]}
    outputs: [[[5, 6], [1, 2]]]
