takes:
  batches: The number of sequences.
  by_time: Whether time is the input's first axis.
  diagonal: Whether the recurrent weights are vectors.
  input_rank: The rank that the input must have.
types:
  - {T: [float32], W: [float32], R: [float32], P: [float32], C: [float32], B: [float32]}
  - {T: [int8], W: [int8], R: [int8], P: [int16], C: [int16], B: [int32]}
  - {T: [float32], W: [int8], R: [int8], P: [int8], C: [float32], B: [float32]}
excluded:
  hybrid_uint8: With a float input, TFLite reads uint8 weights as int8, as its first converter wrote them.
  scales_per_channel: TFLite reads one scale for each matrix.

inputs:
  input: {type: T, layout: [..., depth]}
  input_to_input: {type: W, part: weights, layout: [cell, depth], optional: true}
  input_to_forget: {type: W, part: weights, layout: [cell, depth]}
  input_to_cell: {type: W, part: weights, layout: [cell, depth]}
  input_to_output: {type: W, part: weights, layout: [cell, depth]}
  # Each is [cell, output], or a diagonal.
  recurrent_to_input: {type: R, part: weights, optional: true}
  recurrent_to_forget: {type: R, part: weights}
  recurrent_to_cell: {type: R, part: weights}
  recurrent_to_output: {type: R, part: weights}
  cell_to_input: {type: P, part: coefficients, layout: [cell], optional: true}
  cell_to_forget: {type: P, part: coefficients, layout: [cell], optional: true}
  cell_to_output: {type: P, part: coefficients, layout: [cell], optional: true}
  input_bias: {type: B, part: bias, layout: [cell], optional: true}
  forget_bias: {type: B, part: bias, layout: [cell]}
  cell_bias: {type: B, part: bias, layout: [cell]}
  output_bias: {type: B, part: bias, layout: [cell]}
  projection: {type: W, part: weights, layout: [output, cell], optional: true}
  projection_bias: {type: B, part: bias, layout: [output], optional: true}
  output_state: {type: T, part: state, layout: [batch, output]}
  cell_state: {type: C, part: state, layout: [batch, cell]}
  input_norm: {type: C, part: coefficients, layout: [cell], optional: true}
  forget_norm: {type: C, part: coefficients, layout: [cell], optional: true}
  cell_norm: {type: C, part: coefficients, layout: [cell], optional: true}
  output_norm: {type: C, part: coefficients, layout: [cell], optional: true, omitted_as: "-1"}
  input_sum: {type: C, part: intermediate, optional: true}
  forget_sum: {type: C, part: intermediate, optional: true}
  cell_sum: {type: C, part: intermediate, optional: true}
  output_sum: {type: C, part: intermediate, optional: true}
  hidden: {type: T, part: intermediate, optional: true}
outputs:
  output: {type: T, layout: [..., output], shape: "input.shape[:-1] + [width]"}
attrs:
  # Of the cell gate, and of the cell on its way out. The other gates have the logistic function.
  fused_activation_function: {enum: ActivationFunctionType, default: TANH}
  # A limit of 0 is none.
  cell_clip: {default: 0.0}
  proj_clip: {default: 0.0}
  # How TFLite quantizes the rows of a hybrid layer. The answer is the same, and the tolerance admits both ways.
  asymmetric_quantize_inputs: {default: false}

let:
  hybrid: input.is_float and not input_to_output.is_float
  cells: input_to_output.shape[0]
  width: recurrent_to_output.shape[-1]
  # Each has its weights, recurrent weights, peephole, bias, norm, and the sum before the norm.
  gates:
    - [input_to_input, recurrent_to_input, cell_to_input, input_bias, input_norm, input_sum]
    - [input_to_forget, recurrent_to_forget, cell_to_forget, forget_bias, forget_norm, forget_sum]
    - [input_to_cell, recurrent_to_cell, None, cell_bias, cell_norm, cell_sum]
    - [input_to_output, recurrent_to_output, cell_to_output, output_bias, output_norm, output_sum]
  # Without an input gate, the cell admits what it forgets.
  coupled: input_to_input is None
  used_gates: gates[1:] if coupled else gates
  peepholes: "[cell_to_forget, cell_to_output] + ([] if coupled else [cell_to_input])"
  # What quantizing has cost a state depends on the rows that it came from. What rounding has cost it hardly does.
  before: earlier['deviations'] if earlier and hybrid else None
  deviations: >
    lstm_error(input, gates, [projection, projection_bias, output_state, cell_state, hidden],
    fused_activation_function, [cell_clip, proj_clip], by_time, before)
rules:
  weights_shape:
    holds: input.rank == input_rank and all(g[0].shape == [cells, input.shape[-1]] for g in used_gates)
  recurrent_shape:
    holds: >
      (recurrent_to_input is None) == coupled
      and all(g[1].shape == ([cells] if diagonal else [cells, width]) for g in used_gates)
  bias_length:
    holds: (input_bias is None) == coupled and all(g[3].shape == [cells] for g in used_gates)
  whole_peepholes:
    holds: not (any(peepholes) or cell_to_input) or all(p and p.shape == [cells] for p in peepholes)
  whole_norms:
    holds: not any(g[4] for g in gates) or [g[4] and g[4].shape for g in gates] == [g[0] and [cells] for g in gates]
  projection_shape:
    holds: >
      (projection.shape == [width, cells] if projection else projection_bias is None)
      and (projection_bias is None or projection_bias.shape == [width])
  state_size:
    holds: output_state.size == batches * width and cell_state.size == batches * cells
  clips_not_negative:
    holds: cell_clip >= 0 and proj_clip >= 0
unchecked:
  integer_scales:
    holds: >
      input.is_float or (hidden and (not forget_norm or all(g[5] for g in gates))
      and abs(log2(cell_state.scale) - round(log2(cell_state.scale))) < 0.001)
    why: TFLite answers though the cell's scale is no power of two, and may crash where an intermediate has none.
  weights_have_scales:
    holds: not hybrid or all(x.is_float or x.quant for x in [projection] + [x for g in gates for x in g] if x)
    why: TFLite takes a missing scale for 0.
  width_without_projection:
    holds: projection is not None or width == cells
    why: TFLite copies as many values as the output has, however many cells there are.
undefined:
  empty:
    kind: unmodelled
    when: input.size == 0 or cells * width == 0
    why: A recurrent layer without steps, batches, inputs or units is not modelled.
  sign_bit:
    kind: ambiguous
    when: fused_activation_function == 'SIGN_BIT'
    why: The activation jumps at 0, so the last bit of a sum decides the answer.
  projection_widens:
    kind: past_limit
    when: width > cells
    why: TFLite projects into scratch memory that has one value per cell, so a wider output corrupts its heap.
  integer_activation:
    kind: ambiguous
    when: not input.is_float and fused_activation_function != 'TANH'
    why: The integer kernel uses tanh whatever the option says.
  cell_scale:
    kind: past_limit
    when: not input.is_float and not -15 <= round(log2(cell_state.scale)) <= -9
    why: TFLite's 16-bit tanh takes 0 to 6 integer bits.
  output_on_two_grids:
    kind: ambiguous
    when: not input.is_float and (output.quant != output_state.quant or not (projection or hidden.quant == output.quant))
    why: TFLite copies codes from one of these tensors to the next, so they would stand for two different numbers.
  zero_point_not_read:
    kind: past_limit
    when: any(x and x.zero_point for x in [projection, cell_state] + [x for g in gates for x in g])
    why: TFLite reads no zero point of the weights, the cell or the sums.

tolerance:
  why: >
    Each rounding's variance is carried through the steps, to first order. A float32 result may be 16 deviations off,
    which leaves room for correlated roundings and for approximate curves; a half-precision one, 4. Integer kernels differ in
    their tanh and in how they rescale, and a code that differs is fed back, so they get 4 deviations of that noise.
    A hybrid kernel may also quantize each row that meets a matrix to 8 bits, and gets 8 deviations of that noise.
  float: {terms: 16, magnitudes: "deviations[0]", quantizing: "deviations[1]"}
  half: {terms: 4}
  quantized: {steps: "steps_of_error(deviations[0], output.scale)", bias: 0.25}
ordinary:
  # The state and the intermediates count as plain.
  types: {T: [float32, qint8, int8], W: [float32, qint8], R: [float32, qint8]}
  holds:
    quantized: input.is_float or input.quant is not None
