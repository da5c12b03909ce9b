# Sums of input × weights with a bias. Each form has kernels of its own in most libraries.
use: [calibrated]
factors:
  form:
    float32: {T: float32, W: float32, B: float32, per_channel: false}
    int8: {T: int8, W: int8, B: int32, per_channel: true}
    int8 per tensor: {T: int8, W: int8, B: int32, per_channel: false}
    uint8: {T: uint8, W: uint8, B: int32, per_channel: false}
    int16: {T: int16, W: int8, B: int64, per_channel: true}
    int16 in 32 bits: {T: int16, W: int8, B: int32, per_channel: true}
    int4: {T: int8, W: int4, B: int32, per_channel: true}
  activation: [NONE, RELU6, RELU, RELU_N1_TO_1]
draw:
  # So that the sums reach past the activation's bounds, and many stay within them.
  spread: 1 if activation == 'RELU_N1_TO_1' else 3
attrs:
  fused_activation_function: activation
  quantized_bias_type: "'INT32' if T == 'int16' and B == 'int32' else 'FLOAT32'"
outputs:
  output: calibrated()
