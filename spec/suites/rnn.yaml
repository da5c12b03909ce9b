ops: [UNIDIRECTIONAL_SEQUENCE_RNN, RNN]
use: [recurrent]
factors:
  T: [float32]
draw:
  fused_activation_function: "'TANH'"
stores_answer: true
inputs:
  input: {shape: "[batch, fan_in] if op == 'RNN' else [batch, steps, fan_in]", fill: "filled_within(2, zero_point=between(-60, 60))"}
  weights: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_weights: {shape: [units, units], fill: filled_within(feedback)}
  bias: {shape: [units], fill: filled_within(1)}
  state: {shape: [batch, units], value: at_rest()}
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
