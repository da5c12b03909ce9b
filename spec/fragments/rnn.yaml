takes:
  batches: The number of sequences.
  by_time: Whether time is the input's first axis.
  input_rank: The rank that the input must have.
types:
  - {T: [float32]}
excluded:
  hybrid: Float data with 8-bit weights is not modelled yet. It needs a bound on quantizing the state at every step.

inputs:
  input: {type: T, layout: [..., depth]}
  weights: {type: T, part: weights, layout: [unit, depth]}
  recurrent_weights: {type: T, part: weights, layout: [unit, unit]}
  bias: {type: T, part: bias, layout: [unit]}
  state: {type: T, part: state, layout: [batch, unit]}
outputs:
  output: {type: T, layout: [..., unit], shape: "input.shape[:-1] + [units]"}
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  # It has a meaning for hybrid layers only.
  asymmetric_quantize_inputs: {default: false}

let:
  units: weights.shape[0]
rules:
  weights_shape:
    holds: input.rank == input_rank and weights.shape == [units, input.shape[-1]]
  recurrent_shape:
    holds: recurrent_weights.shape == [units, units]
  bias_length:
    holds: bias.shape == [units]
  state_shape:
    holds: state.shape == [batches, units]
undefined:
  empty:
    kind: unmodelled
    when: input.size == 0 or units == 0
    why: A recurrent layer without steps, batches, inputs or units is not modelled.
  sign_bit:
    kind: ambiguous
    when: fused_activation_function == 'SIGN_BIT'
    why: The activation jumps at 0, so the last bit of a sum decides the answer.

tolerance:
  why: >
    Each rounding's variance is carried through the steps, to first order. A float32 result may be 16 deviations off,
    which leaves room for correlated roundings and for approximate curves; a half-precision one, 4.
  float:
    terms: 16
    magnitudes: rnn_error(input, [weights, recurrent_weights, bias, state], fused_activation_function, by_time)
  half: {terms: 4}
