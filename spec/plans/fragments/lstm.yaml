use: [hybrid_recurrence]
takes:
  time_axis: The input's axis of steps, or None.
  batch_count: The number of sequences to draw.
  step_count: The number of steps in a call.
  leading: The input's dims before its last.
  diagonals: Whether to draw the recurrent weights as vectors.
  call_count: How many calls to make where TFLite gets the first one right.
# The other patterns saturate every gate, or bring values that have no error bound.
patterns: [distinct, ties, extremes]
work: 4 * (input.size // input.shape[-1]) * cells * (input.shape[-1] + width + 150) * calls
# What TFLite does instead is known for a first call only.
calls: >
  1 if fused_activation_function == 'NONE' or (proj_clip and output_state.zero_point) or uneven_peepholes else call_count

draw:
  fan_in: dim(1, 6, empty=False)
  cell_count: dim(1, 6, empty=False)
  gated: chance(0.65)
  peeps: chance(0.6 if is_hybrid else 0.35)
  # Fewer cells are often nearly equal, and a norm then magnifies their errors until the bound judges nothing.
  normed: cell_count > (4 if is_hybrid else 2) and chance(0.5 if is_hybrid else 0.3)
  projects: not diagonals and chance(0.35)
  output_count: between(1, min(cell_count, 9)) if projects and not (T == 'int8' and peeps and chance(0.8)) else cell_count
  uneven_peepholes: T == 'int8' and peeps and output_count != cell_count
  square: "[cell_count] if diagonals else [cell_count, output_count]"
  # Sums stay on the steep part of the curves, and an error fades instead of growing.
  reach: 2 * gain / sqrt(fan_in)
  feedback: 1 if diagonals else 1.2 / sqrt(output_count)
  # A layer norm brings sums of any size back.
  gain: pick([1, 12]) if normed else 1
  bias_reach: 0 if primed else 1
  cell_bits: pick([11, 12, 9, 10, 13, 14, 15], weights=[3, 3, 1, 1, 1, 1, 1])
attrs:
  # Over many steps an unbounded activation lets the cell grow exponentially.
  fused_activation_function:
    draw: >
      'TANH' if T == 'int8' or step_count > 9
      else pick(['TANH', 'RELU', 'RELU6', 'RELU_N1_TO_1', 'NONE'], weights=[12, 3, 3, 3, 1])
  cell_clip: {draw: "pick([0.0, 10.0, real(0.2, 0.9)], weights=[2, 1, 2])"}
  proj_clip: {draw: "real(0.1, 0.5) if chance(0.5 if projects else 0.1) else 0.0"}
inputs:
  input:
    shape: leading + [fan_in]
    quant: reaching(1.5, symmetric=False)
  input_to_input: {shape: [cell_count, fan_in], quant: reaching(reach), value: evenly(reach), constant: always, present: gated}
  input_to_forget: {shape: [cell_count, fan_in], quant: reaching(reach), value: evenly(reach), constant: always}
  input_to_cell: {shape: [cell_count, fan_in], quant: reaching(reach), value: evenly(reach), constant: always}
  input_to_output: {shape: [cell_count, fan_in], quant: reaching(reach), value: evenly(reach), constant: always}
  recurrent_to_input: {shape: square, quant: reaching(feedback), value: evenly(feedback), constant: always, present: gated}
  recurrent_to_forget: {shape: square, quant: reaching(feedback), value: evenly(feedback), constant: always}
  recurrent_to_cell: {shape: square, quant: reaching(feedback), value: evenly(feedback), constant: always}
  recurrent_to_output: {shape: square, quant: reaching(feedback), value: evenly(feedback), constant: always}
  cell_to_input: {shape: [cell_count], quant: reaching(1), value: evenly(1), constant: always, present: peeps and gated}
  cell_to_forget: {shape: [cell_count], quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  cell_to_output: {shape: [cell_count], quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  input_bias:
    shape: [cell_count]
    quant: in_steps_of(input_norm.scale, 2**-10) if normed else in_steps_of(input.scale, input_to_input.scale)
    value: evenly(bias_reach)
    constant: always
    present: gated
  forget_bias:
    shape: [cell_count]
    quant: in_steps_of(forget_norm.scale, 2**-10) if normed else in_steps_of(input.scale, input_to_forget.scale)
    value: evenly(bias_reach, 1)
    constant: always
  cell_bias:
    shape: [cell_count]
    quant: in_steps_of(cell_norm.scale, 2**-10) if normed else in_steps_of(input.scale, input_to_cell.scale)
    value: priming_bias() if primed else evenly(1)
    constant: always
  output_bias:
    shape: [cell_count]
    quant: in_steps_of(output_norm.scale, 2**-10) if normed else in_steps_of(input.scale, input_to_output.scale)
    value: evenly(bias_reach)
    constant: always
  projection:
    shape: [output_count, cell_count]
    quant: reaching(2 / sqrt(cell_count))
    value: evenly(2 / sqrt(cell_count))
    constant: always
    present: projects
  projection_bias:
    shape: [output_count]
    quant: in_steps_of(projection.scale, hidden and hidden.scale)
    value: evenly(0.4)
    constant: always
    present: projects and chance(0.6)
  output_state:
    shape: [batch_count, output_count]
    quant: reaching(1.5, symmetric=False) if projects else hidden and hidden.quant
    value: at_rest()
    constant: always
  cell_state: {shape: [batch_count, cell_count], quant: in_steps_of(2**-cell_bits), value: at_rest(), constant: always}
  input_norm: {shape: [cell_count], quant: reaching(1.5), value: "evenly(0.5, 0.8)", constant: always, present: normed and gated}
  forget_norm: {shape: [cell_count], quant: reaching(1.5), value: "evenly(0.5, 0.8)", constant: always, present: normed}
  cell_norm: {shape: [cell_count], quant: reaching(1.5), value: "evenly(0.5, 0.8)", constant: always, present: normed}
  output_norm: {shape: [cell_count], quant: reaching(1.5), value: "evenly(0.5, 0.8)", constant: always, present: normed}
  input_sum: {value: 0, quant: reaching(12 * gain), constant: always, present: "forget_norm and T == 'int8'"}
  forget_sum: {value: 0, quant: reaching(12 * gain), constant: always, present: "forget_norm and T == 'int8'"}
  cell_sum: {value: 0, quant: reaching(12 * gain), constant: always, present: "cell_norm and T == 'int8'"}
  output_sum: {value: 0, quant: reaching(12 * gain), constant: always, present: "output_norm and T == 'int8'"}
  hidden: {value: 0, quant: "reaching(0.9, symmetric=False)", constant: always, present: T == 'int8'}
outputs:
  output: {quant: output_state.quant}

rules:
  weights_shape:
    breaks: [{input_to_forget.shape: "[cells, fan_in + 1]"}]
  recurrent_shape:
    breaks: [{when: not diagonal, recurrent_to_cell.shape: "[cells, width + 1]"}]
  bias_length:
    breaks: [{cell_bias.shape: "[cells + 1]"}]
  whole_peepholes:
    breaks: [{cell_to_output.shape: "[cells + 1]"}]
  whole_norms:
    breaks: [{cell_norm.shape: "[cells + 1]"}]
  projection_shape:
    breaks: [{projection.shape: "[width, cells + 1]"}]
  state_size:
    breaks: [{cell_state.shape: "[batches + 1, cells]"}]
  clips_not_negative:
    breaks: [{cell_clip: -1.0}]

let:
  plain: not (coupled or cell_to_forget or forget_norm or projection or diagonal) and fused_activation_function == 'TANH'
cover:
  plain_layer: plain and calls == 1 and cells > 1
  state_across_calls: calls > 1 and batches > 1 and cells > 1
  plain_state_across_calls: plain and calls > 2 and cells > 1
  cells_fill_vectors: cells % 4 == 0
  cells_past_a_vector: cells > 4 and cells % 4 != 0
  coupled_with_peepholes: coupled and cell_to_forget is not None
  every_part: not coupled and all([cell_to_forget, forget_norm, projection_bias])
  projection_narrows: width < cells
  output_zero_point: output.zero_point != 0 and calls > 1
  hidden_zero_point_before_projection: projection is not None and hidden is not None and hidden.zero_point != 0
spread:
  cell_scale: cell_state.scale
  form: "[T, coupled, cell_to_forget is None, forget_norm is None, projection is None]"
  # Each matrix has sums of its rows, and where those lie depends on which matrices there are.
  hybrid_matrices: hybrid and asymmetric_quantize_inputs and cells > 1 and cell_to_forget is not None and [coupled, projection is None]
  hybrid_norms: hybrid and forget_norm is not None
aims:
  hybrid_primed: {T: float32, W: int8, R: int8, exact_input: true, primed: true, cell_count: "pick([9, 17])", fan_in: 7, batch_count: 2,
    peeps: false, projects: false, normed: false, fused_activation_function: TANH}
  sixteen_cells: {T: int8, cell_count: 16, fan_in: 16, batch_count: 4}
immune:
  output_zero_point_ignored: The output is a copy of the state's codes, and it is the state's zero point that is added.
