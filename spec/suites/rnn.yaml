ops: [UNIDIRECTIONAL_SEQUENCE_RNN, RNN]
use: [recurrent]
factors:
  T: [float32]
  W: [float32]
draw:
  fused_activation_function: "'TANH'"
stores_answer: true
inputs:
  input:
    shape: "[batch, fan_in] if op == 'RNN' else [batch, steps, fan_in]"
    fill: two_valued([fan_in, 1]) if is_hybrid else filled_within(2, zero_point=between(-60, 60))
  weights: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_weights: {shape: [units, units], fill: filled_within(feedback)}
  bias: {shape: [units], fill: filled_within(1)}
  state: {shape: [batch, units], value: at_rest()}
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
  hybrid_layers:
    why: The same with quantized weights. Rows of two values keep the bound tight until a state meets a matrix.
    factors:
      W: [int8]
    strength: 1
