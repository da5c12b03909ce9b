use: [quantized_weighted_sum, accumulator_option]
work: input.size * units

draw:
  storage_kind: >
    None if long or vast else 'blockwise' if is_hybrid and W == 'int4' and chance(0.3)
    else 'sparse' if W in ('float32', 'int8') and T != 'int16' and chance(0.12) else None
  block: pick([32, 64, 16]) if storage_kind == 'blockwise' else pick([1, 4]) if W == 'float32' else 16
  blocks: between(1, 3) if storage_kind == 'blockwise' else min(swept + 1, 600 // block)
  fan_in: block * blocks if storage_kind else between(600, 700) if long else 4 if vast else swept
  channels: between(3, 9) if storage_kind else between(1, 3) if long else 4 if vast else dim(1, 6, empty=False)
  leading: "[swept // 4] if vast else shape(1 if long else pick([1, 0, 2, 3, 4, 5], weights=[8, 1, 3, 2, 1, 1]), high=3)"
  # Without keep_num_dims, a row may span several dims, or a dim may hold several rows.
  cut: 1 if keep_num_dims or (storage_kind == 'sparse' and is_hybrid) else pick([1] + [n for n in range(2, 10) if fan_in % n == 0])
  rows_in_last_dim: 2 if not keep_num_dims and cut == 1 and not vast and chance(0.2) else 1
  asymmetric_weights: W == 'uint8' or (T == W == 'int8' and not per_channel and not storage_kind and chance(0.4))
  biased: chance(0.75) or (T, O) == ('uint8', 'int16')
  scale_axis: 0
  scale_group: fan_in
  has_weight_quant: storage_kind != 'blockwise'
  pruning: "[1, block] if storage_kind == 'sparse' else None"
attrs:
  weights_format: {draw: "'DEFAULT'"}
  asymmetric_quantize_inputs: {draw: is_hybrid and chance(0.5)}
inputs:
  input: {shape: "leading + ([cut, fan_in // cut] if cut > 1 else [fan_in * rows_in_last_dim])"}
  weights:
    shape: [channels, fan_in]
    storage: >
      block_scales(block, 0.25 / sqrt(fan_in), pick([8, 11], weights=[4, 1])) if storage_kind == 'blockwise'
      else sparse(self, [1, block]) if storage_kind else None
  bias: {present: biased}

rules:
  weights_rank:
    breaks: [{weights.shape: "weights.shape + [1]"}]
  last_dim_is_depth:
    breaks: [{when: keep_num_dims, input.shape: "replaced(input.shape, -1, 2 * depth)"}]

edge:
  signed_weights_with_zero_point: weights.type == 'int8' and weights.zero_point != 0
cover:
  vector_input: input.rank == 1
  one_row: input.size == depth and units > 1
  one_unit: units == 1 and input.size > depth
  square_weights: units == depth > 1
  row_spans_dims: input.size > 0 and input.shape[-1] < depth
  dim_holds_rows: input.size > 0 and input.shape[-1] > depth
  dims_kept: keep_num_dims and input.rank > 2 and output.size > units
  dims_flattened: not keep_num_dims and input.rank > 2 and output.size > units
  signed_weights_with_zero_point: weights.type == 'int8' and weights.zero_point != 0
  packed_rows_start_mid_byte: weights.bits < 8 and depth % 2 == 1 and units > 1
  hybrid_zero_row: hybrid and 0 in group_peaks(input, shared_scale) and input.largest > 0
  several_blocks: weights.encoding == 'blockwise' and depth > block_of(weights)[1] and output.distinct > 4
  sparse_with_empty_row: weights.encoding == 'sparse' and any(not any(row) for row in weights.rows[:-1])
  extreme_products: T == W == 'int8' and depth > 1 and 127 in input.values and 127 in weights.values
spread:
  rank: [input.rank, keep_num_dims]
  granularity: [input.type, weights.type, len(weights.scales) > 1]
  storage: weights.storage and [weights.encoding, T, block_of(weights), len(weights.scales) > 1, bias is None, asymmetric_quantize_inputs]
aims:
  long_run_without_bias:
    {T: int16, W: int8, B: int64, quantized_bias_type: FLOAT32, biased: false, long: true, faint: false, pattern: distinct}
  many_units: {T: int8, W: int8, channels: 19, fan_in: 21, per_channel: true}
  extreme_products: {T: int8, W: int8, pattern: extremes, faint: false, lowest_weight: false, asymmetric_weights: false}
  weights_zero_point: {T: int8, W: int8, per_channel: false, asymmetric_weights: true}
  int4_kernel: {T: float32, W: int4, storage_kind: None, fan_in: 34, channels: 5, leading: [2], pattern: distinct}
  two_blocks: {T: float32, W: int4, storage_kind: blockwise, block: 32, blocks: 2, channels: 4, leading: [2], pattern: distinct}
  wide_sparse_rows: {T: float32, W: float32, storage_kind: sparse, block: 1, blocks: 300, channels: 5, leading: [2], pattern: distinct}
  many_sparse_fours: {T: float32, W: float32, storage_kind: sparse, block: 4, blocks: 19, channels: 21, leading: [5], pattern: distinct}
  many_sparse_codes: {T: int8, W: int8, storage_kind: sparse, blocks: 9, channels: 21, leading: [5], pattern: distinct}
  many_sparse_hybrid: {T: float32, W: int8, storage_kind: sparse, blocks: 9, channels: 21, leading: [5], pattern: distinct}

immune:
  ignores_asymmetric_quantize_inputs: A backend may quantize the input either way, or not at all.
