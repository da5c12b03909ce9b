takes:
  batches: The number of sequences.
  by_time: Whether time is the input's first axis.
  input_rank: The rank that the input must have.
version: (3 if asymmetric_quantize_inputs else 2) if hybrid else 1
types:
  - {T: [float32], W: [float32]}
  - {T: [float32], W: [int8]}
excluded:
  hybrid_uint8: With a float input, TFLite reads uint8 weights as int8, as its first converter wrote them.
  scales_per_channel: TFLite reads one scale for each matrix.

inputs:
  input: {type: T, layout: [..., depth]}
  weights: {type: W, part: weights, layout: [unit, depth]}
  recurrent_weights: {type: W, part: weights, layout: [unit, unit]}
  bias: {type: T, part: bias, layout: [unit]}
  state: {type: T, part: state, layout: [batch, unit]}
outputs:
  output: {type: T, layout: [..., unit], shape: "input.shape[:-1] + [units]"}
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  # How TFLite quantizes the rows of a hybrid layer. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  hybrid: W == 'int8'
  units: weights.shape[0]
  # What quantizing has cost a state depends on the rows that it came from. What rounding has cost it hardly does.
  before: earlier['deviations'] if earlier and hybrid else None
  deviations: rnn_error(input, [weights, recurrent_weights, bias, state], fused_activation_function, by_time, before)
rules:
  weights_shape:
    holds: input.rank == input_rank and weights.shape == [units, input.shape[-1]]
  recurrent_shape:
    holds: recurrent_weights.shape == [units, units]
  bias_length:
    holds: bias.shape == [units]
  state_shape:
    holds: state.shape == [batches, units]
unchecked:
  weights_have_scales:
    holds: not hybrid or all([weights.quant, recurrent_weights.quant])
    why: TFLite takes a missing scale for 0.
undefined:
  zero_point_not_read:
    kind: past_limit
    when: any([weights.zero_point, recurrent_weights.zero_point])
    why: TFLite reads no zero point of the weights.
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
    A hybrid kernel may also quantize each row that meets a matrix to 8 bits, and gets 8 deviations of that noise.
  float: {terms: 16, magnitudes: "deviations[0]", quantizing: "deviations[1]"}
  half: {terms: 4}
ordinary:
  types: {W: [float32, qint8]}
