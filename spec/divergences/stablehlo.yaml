- name: left_operand_unless_beaten
  ops: [STABLEHLO_MAXIMUM, STABLEHLO_MINIMUM]
  when: rhs.has_nan or (lhs.has_negative_zero or rhs.has_negative_zero) and has_opposite_zeros(lhs, rhs)
  kernels: [tflite, tflite-ref]
  instead: [left_unless_beaten]
  why: TFLite keeps the left operand unless the right one compares past it, which no NaN does, and no zero past a zero.
  examples:
    STABLEHLO_MAXIMUM:
      inputs: {lhs: [1, -0.0], rhs: [nan, 0.0]}
      outputs: [[nan, 0.0]]
    STABLEHLO_MINIMUM:
      inputs: {lhs: [1, 0.0], rhs: [nan, -0.0]}
      outputs: [[nan, -0.0]]

- name: empty_output_loses_its_shape
  ops: [STABLEHLO_PAD]
  when: 0 in padded_shape and any(padded_shape)
  kernels: [tflite, tflite-ref]
  instead: [every_dim_zero]
  why: Where one dim of the output is 0, TFLite makes them all 0.
  examples:
    STABLEHLO_PAD:
      attrs: {edge_padding_low: [-1, 0], edge_padding_high: [0, 1], interior_padding: [0, 0]}
      inputs: {operand: [[1, 2]], padding_value: 0}
      shapes: {output: [0, 3]}
      outputs: [[]]
