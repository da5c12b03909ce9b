# Sums of input × weights with a bias. Each form has kernels of its own in most libraries.
use: [calibrated]
factors:
  # An int16 layer's bias has 64 or 32 bits by chance, where the op takes both.
  form:
    float32: {T: float32, W: float32, O: float32}
    int8: {T: int8, W: int8, O: int8}
    uint8: {T: uint8, W: uint8, O: uint8}
    int16: {T: int16, W: int8, O: int16}
    int4: {T: int8, W: int4, O: int8}
  activation: [NONE, RELU6, RELU, RELU_N1_TO_1]
draw:
  per_channel: chance(0.85)
  has_channel_scales: per_channel and T in ('int8', 'int16')
  has_bias: true
  constant_weights: true
  # None leaves it to the type: 0 for signed weights, and near 128 for unsigned ones.
  weights_zero_point: None
  # So that the sums reach past the activation's bounds, and many stay within them.
  spread: 1 if activation == 'RELU_N1_TO_1' else 3
attrs:
  fused_activation_function: activation
  quantized_bias_type: "'INT32' if T == 'int16' and B == 'int32' else 'FLOAT32'"
outputs:
  output: calibrated()
