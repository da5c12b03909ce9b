attrs:
  fused_activation_function:
    draw: pick(['NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], weights=[5, 1, 1, 1])
