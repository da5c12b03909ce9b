format: 1
cases:
  - op: CONV_2D
    type: [int8, int16, float32]
    inputs:
      input: {shape: [1, 19, 23, 12]}
      weights: {shape: [[20, 3, 5, 12], [20, 1, 7, 12]]}
      bias: {shape: [20]}
    options: {padding: [SAME, VALID], stride_w: 2, fused_activation_function: RELU6}
