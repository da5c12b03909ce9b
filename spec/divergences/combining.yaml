- name: window_compares_in_order
  ops: [STABLEHLO_REDUCE_WINDOW]
  when: selects and any(each.has_nan or each.has_negative_zero for each in [input, init_value])
  kernels: [tflite, tflite-ref]
  instead: [keeps_unless_unordered]
  why: TFLite keeps what it has only where it compares at least as well. So it forgets a NaN, and keeps the first zero.
  examples:
    STABLEHLO_REDUCE_WINDOW:
      attrs: {window_dimensions: [2], window_strides: [2], reduce_function: MAXIMUM}
      inputs: {input: [nan, 1, -0.0, 0.0], init_value: -inf}
      outputs: [[nan, 0.0]]

- name: update_must_beat_the_element
  ops: [STABLEHLO_SCATTER]
  when: selects and (updates.has_nan or input.has_negative_zero or updates.has_negative_zero)
  kernels: [tflite, tflite-ref]
  instead: [keeps_unless_beaten]
  why: TFLite keeps an element unless the update compares past it, which no NaN does, and no zero past a zero.
  examples:
    STABLEHLO_SCATTER:
      attrs: {update_window_dims: [], inserted_window_dims: [0], scatter_dims_to_operand_dims: [0], index_vector_dim: 1, update_computation: MAXIMUM}
      inputs: {input: [1, -0.0], scatter_indices: [[0], [1]], updates: [nan, 0.0]}
      outputs: [[nan, 0.0]]
