op: SVDF
summary: Filters each input over its features, remembers the results, and filters those over the last calls.
options: SVDFOptions
version: 3 if T == 'int8' else (4 if asymmetric_quantize_inputs else 2) if hybrid else 1
types:
  - {T: [float32], W: [float32], M: [float32], S: [float32], B: [float32]}
  - {T: [int8], W: [int8], M: [int16], S: [int16], B: [int32]}
  - {T: [int8], W: [int8], M: [int8], S: [int8], B: [int32]}
  - {T: [float32], W: [int8], M: [int8], S: [float32], B: [float32]}
excluded:
  hybrid_uint8: With a float input, TFLite reads uint8 weights as int8, as its first converter wrote them.
  scales_per_channel: TFLite reads one scale for each matrix.

inputs:
  input: {type: T, layout: [batch, depth]}
  feature_weights: {type: W, part: weights, layout: [filter, depth]}
  # The oldest call's weight comes first.
  time_weights: {type: M, part: coefficients, layout: [filter, memory]}
  bias: {type: B, part: bias, layout: [unit], optional: true}
  # Each batch has each filter's memory.
  state: {type: S, part: state}
outputs:
  output: {type: T, layout: [batch, unit], shape: "[input.shape[0], filters // rank]"}
attrs:
  # The number of adjacent filters that make a unit.
  rank: {}
  # The integer form only saturates, even under RELU: the output's zero point is left to do the rest.
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  # How TFLite quantizes the rows of a hybrid layer. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  hybrid: input.is_float and not feature_weights.is_float
  filters: feature_weights.shape[0]
  memory: time_weights.shape[1]
  # What quantizing has cost a state depends on the rows that it came from. What rounding has cost it hardly does.
  before: earlier['deviations'] if earlier and hybrid else None
  deviations: svdf_error(input, feature_weights, time_weights, bias, state, rank, before)
rules:
  whole_units:
    holds: rank > 0 and filters % rank == 0
  weights_shape:
    holds: input.shape[1] == feature_weights.shape[1] and time_weights.shape[0] == filters
  bias_length:
    holds: bias is None or rank < 1 or bias.shape == [filters // rank]
  state_shape:
    holds: state.shape == [input.shape[0], filters * memory]
unchecked:
  matrices:
    holds: input.rank == feature_weights.rank == time_weights.rank == 2
    why: TFLite reads the first two dims of each, and no more.
  weights_have_scales:
    holds: not hybrid or all([feature_weights.quant, time_weights.quant])
    why: TFLite takes a missing scale for 0.
undefined:
  empty:
    kind: unmodelled
    when: input.size == 0 or state.size == 0
    why: A recurrent layer without steps, batches, inputs or units is not modelled.
  sign_bit:
    kind: ambiguous
    when: fused_activation_function == 'SIGN_BIT'
    why: The activation jumps at 0, so the last bit of a sum decides the answer.
  integer_activation:
    kind: past_limit
    when: not input.is_float and fused_activation_function not in ('RELU', 'NONE')
    why: The integer form has no other, and TFLite refuses them.
  zero_point_not_read:
    kind: past_limit
    when: any([feature_weights.zero_point, time_weights.zero_point, state.zero_point])
    why: TFLite reads no zero point of the weights or the state.
declined:
  integer_without_relu:
    when: not input.is_float and fused_activation_function == 'NONE'
    why: TFLite's integer kernel insists on the option RELU, though it does not apply it.

tolerance:
  why: >
    The variances of the roundings in both sums add up. A float32 result may be 16 deviations off, which leaves room
    for correlated roundings; a half-precision one, 4. An integer result may be off by one step, and by what a step in
    each remembered value adds to it, as a root sum of squares.
    A hybrid kernel may also quantize each row that meets a matrix to 8 bits, and gets 8 deviations of that noise.
  float:
    terms: 16
    floor: 2**-21 if fused_activation_function == 'TANH' else 0
    magnitudes: deviations[0]
    quantizing: deviations[1]
  half: {terms: 4}
  quantized:
    steps: 1 + round(sqrt(rank * memory) * time_weights.largest * state.scale / output.scale)
    bias: 0.25
    # Under RELU, the unrounded result is clamped at 0, and the codes only at their end.
    bias_when: output.zero_point == -128 or fused_activation_function == 'NONE'
ordinary:
  types: {T: [float32, qint8], W: [float32, qint8]}
  holds:
    sixteen_bit_state: S != 'int8'

examples:
  rank_of_two:
    why: The filters give 21 and 3. Only the newest memory is set, so the unit is 21 × 2 + 3 × 100 + 0.5.
    attrs: {rank: 2}
    inputs:
      input: [[1, 2]]
      feature_weights: [[1, 10], [1, 1]]
      time_weights: [[7, 2], [9, 100]]
      bias: [0.5]
      state: [[0, 0, 0, 0]]
    outputs: [[[342.5]]]
  integer_only_saturates:
    why: (5 − 1) × ±2 is remembered as ±16 half steps, and 3 × ±8 is ±12 steps of 2 from the zero point.
    types: {T: int8, S: int16}
    attrs: {rank: 1, fused_activation_function: RELU}
    inputs: {input: [[5]], feature_weights: [[2], [-2]], time_weights: [[3], [3]], state: [[0, 0]]}
    quant: {input: "quant(1, 1)", feature_weights: quant(1), time_weights: quant(1), state: quant(0.5), output: "quant(2, -3)"}
    outputs: [[[9, -15]]]
  integer_without_activation:
    why: The newest memory is −3 × 2, and its weight is 5.
    types: {T: int8, S: int8}
    attrs: {rank: 1}
    inputs: {input: [[-3]], feature_weights: [[2]], time_weights: [[7, 5]], state: [[0, 0]]}
    quant: {input: quant(1), feature_weights: quant(1), time_weights: quant(1), state: quant(1), output: quant(1)}
    outputs: [[[-30]]]
