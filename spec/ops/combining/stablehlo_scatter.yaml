op: STABLEHLO_SCATTER
summary: Combines a window of updates into a copy of the input at each of several starts. What lands outside is dropped.
use: [combines_parts]
options: StablehloScatterOptions
types:
  - T: [float32, float16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    I: [int32, int64]
excluded:
  several_inputs: StableHLO scatters into several tensors together, and TFLite into one.

inputs:
  input: {type: T}
  scatter_indices: {type: I, part: index}
  updates: {type: T}
outputs:
  output: {type: T, shape: input.shape, quantized_as: input}
attrs:
  update_window_dims: {}
  inserted_window_dims: {}
  scatter_dims_to_operand_dims: {}
  index_vector_dim: {}
  indices_are_sorted: {default: false}
  unique_indices: {default: false}
  update_computation: {region: update_computation_subgraph_index}

let:
  function: update_computation
  mapped: scatter_dims_to_operand_dims
  kept_axes: "[at for at in range(input.rank) if at not in inserted_window_dims]"
  window: "[updates.shape[update_window_dims[kept_axes.index(at)]] if at in kept_axes else 1 for at in range(input.rank)]"
  vectors: index_vectors(scatter_indices, index_vector_dim)
  starts: "[[vector[mapped.index(at)] if at in mapped else 0 for at in range(input.rank)] for vector in vectors]"
  parts: scatter_groups(input, updates, starts, update_window_dims, window)
  depth: max(lengths(parts)) if input.size else 0
unchecked:
  index_vector_fits:
    holds: 0 <= index_vector_dim <= scatter_indices.rank and len(mapped) == (scatter_indices.shape + [1])[index_vector_dim]
    why: &unchecked TFLite takes it on trust, and may read outside its tensors.
  axes_in_range:
    holds: >
      ascending([-1] + update_window_dims + [updates.rank]) and ascending([-1] + inserted_window_dims + [input.rank])
      and ascending([-1] + sorted(mapped) + [input.rank]) and len(update_window_dims) == len(kept_axes)
    why: *unchecked
  a_window_per_start:
    holds: >
      [dim for at, dim in enumerate(updates.shape) if at not in update_window_dims]
      == scatter_indices.shape[:index_vector_dim] + scatter_indices.shape[index_vector_dim + 1:]
    why: *unchecked
  windows_fit:
    holds: all(window[at] <= input.shape[at] for at in kept_axes)
    why: TFLite drops what lands outside.
  as_promised:
    holds: (not indices_are_sorted or vectors == sorted(vectors)) and (not unique_indices or depth <= 2)
    why: The options are promises that a kernel may rely on.
undefined:
  unknown_function:
    kind: unmodelled
    when: function not in ['ADD', 'MUL', 'MAXIMUM', 'MINIMUM', 'REPLACE']
    why: TFLite has no other.
  rival_updates:
    kind: ambiguous
    when: function == 'REPLACE' and has_rivals(parts)
    why: StableHLO leaves the order of the updates to the kernel.
  index_vector_left_out:
    kind: past_limit
    when: index_vector_dim == scatter_indices.rank
    why: StableHLO then takes each element for a start of one number. TFLite reads a dim past the shape.
  quantized_differently:
    kind: past_limit
    when: not input.quant == updates.quant == output.quant
    why: TFLite copies codes without reading their scales.

examples:
  rows_added:
    attrs: &rows {update_window_dims: [1], inserted_window_dims: [0], scatter_dims_to_operand_dims: [0], index_vector_dim: 1, update_computation: ADD}
    inputs: {input: [[1, 2], [3, 4], [5, 6]], scatter_indices: [[2], [0], [2]], updates: [[10, 20], [30, 40], [100, 200]]}
    outputs: [[[31, 42], [3, 4], [115, 226]]]
  windows_partly_outside:
    attrs: {update_window_dims: [1], inserted_window_dims: [], scatter_dims_to_operand_dims: [0], index_vector_dim: 1, update_computation: REPLACE}
    inputs: {input: [1, 2, 3, 4], scatter_indices: [[-1], [3]], updates: [[10, 20], [30, 40]]}
    outputs: [[20, 2, 3, 30]]
  starts_past_32_bits:
    types: {I: int64}
    attrs: *rows
    inputs: {input: [[1, 2], [3, 4]], scatter_indices: [[2**32 + 1], [0]], updates: [[10, 20], [30, 40]]}
    outputs: [[[31, 42], [3, 4]]]
