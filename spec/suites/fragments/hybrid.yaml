# Float data with quantized weights.
factors:
  activation: [NONE, RELU6, RELU, RELU_N1_TO_1]
draw:
  # Two values are quantized without loss, so the bound is tight. Many meet the zero points between the codes' ends.
  exact: true
  spread: 1 if activation == 'RELU_N1_TO_1' else 3
attrs:
  fused_activation_function: activation
