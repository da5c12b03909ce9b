ops: [BIDIRECTIONAL_SEQUENCE_RNN]
use: [recurrent]
factors:
  T: [float32]
  W: [float32]
draw:
  fused_activation_function: "'TANH'"
stores_answer: true
inputs:
  input:
    shape: "[batch, steps, fan_in]"
    fill: two_valued([fan_in, 1]) if is_hybrid else filled_within(2, zero_point=between(-60, 60))
  fw_weights: {shape: [units, fan_in], fill: filled_within(reach)}
  fw_recurrent_weights: {shape: [units, units], fill: filled_within(feedback)}
  fw_bias: {shape: [units], fill: filled_within(1)}
  fw_state: {shape: [batch, units], value: at_rest()}
  bw_weights: {shape: [units, fan_in], fill: filled_within(reach)}
  bw_recurrent_weights: {shape: [units, units], fill: filled_within(feedback)}
  bw_bias: {shape: [units], fill: filled_within(1)}
  bw_state: {shape: [batch, units], value: at_rest()}
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
  hybrid_layers:
    why: The same with quantized weights. Rows of two values keep the bound tight until a state meets a matrix.
    factors:
      W: [int8]
    only: {size: [19 33 2 3]}
    strength: 1
