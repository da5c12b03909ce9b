use: [bidirectional]
work: 4 * prod(input.shape[:2]) * sum(cells) * (input.shape[2] + max(widths) + 150) * calls

draw:
  unit_counts: "[dim(1, 5, empty=False)] * 2"
  output_counts: "[between(1, min(unit_counts[0], 9))] * 2 if projects else unit_counts"
  may_diverge: fused_activation_function == 'NONE'
  gated: chance(0.65)
  peeps: chance(0.8 if is_hybrid else 0.35)
  projects: chance(0.35)
  biased: chance(0.6)
  fw_square: ["unit_counts[0]", "output_counts[0]"]
  bw_square: ["unit_counts[1]", "output_counts[1]"]
  # An error fades instead of growing.
  fw_feedback: 1.2 / sqrt(output_counts[0])
  bw_feedback: 1.2 / sqrt(output_counts[1])
attrs:
  # Over many steps an unbounded activation lets the cell grow exponentially.
  fused_activation_function:
    draw: "'TANH' if step_count > 9 else pick(['TANH', 'RELU', 'RELU6', 'RELU_N1_TO_1', 'NONE'], weights=[12, 3, 3, 3, 1])"
  cell_clip: {draw: "pick([0.0, 10.0, real(0.2, 0.9)], weights=[2, 1, 2])"}
  proj_clip: {draw: "real(0.1, 0.5) if chance(0.5 if projects else 0.1) else 0.0"}
inputs:
  fw_input_to_input: {shape: "[unit_counts[0], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always, present: gated}
  fw_input_to_forget: {shape: "[unit_counts[0], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  fw_input_to_cell: {shape: "[unit_counts[0], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  fw_input_to_output: {shape: "[unit_counts[0], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  fw_recurrent_to_input: {shape: fw_square, quant: reaching(fw_feedback), value: evenly(fw_feedback), constant: always, present: gated}
  fw_recurrent_to_forget: {shape: fw_square, quant: reaching(fw_feedback), value: evenly(fw_feedback), constant: always}
  fw_recurrent_to_cell: {shape: fw_square, quant: reaching(fw_feedback), value: evenly(fw_feedback), constant: always}
  fw_recurrent_to_output: {shape: fw_square, quant: reaching(fw_feedback), value: evenly(fw_feedback), constant: always}
  fw_cell_to_input: {shape: "[unit_counts[0]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps and gated}
  fw_cell_to_forget: {shape: "[unit_counts[0]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  fw_cell_to_output: {shape: "[unit_counts[0]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  fw_input_bias: {shape: "[unit_counts[0]]", value: evenly(0 if primed else 1), constant: always, present: gated}
  fw_forget_bias: {shape: "[unit_counts[0]]", value: evenly(0 if primed else 1), constant: always}
  fw_cell_bias: {shape: "[unit_counts[0]]", value: priming_bias() if primed else evenly(1), constant: always}
  fw_output_bias: {shape: "[unit_counts[0]]", value: evenly(0 if primed else 1), constant: always}
  fw_projection: {shape: "fw_square[::-1]", quant: "reaching(2 / sqrt(unit_counts[0]))", value: "evenly(2 / sqrt(unit_counts[0]))", constant: always, present: projects}
  fw_projection_bias: {shape: "[output_counts[0]]", value: evenly(0.4), constant: always, present: projects and biased}
  fw_output_state: {shape: "[batch_count, output_counts[0]]", value: at_rest(), constant: always}
  fw_cell_state: {shape: "[batch_count, unit_counts[0]]", value: at_rest(), constant: always}
  fw_aux_to_input: {shape: "[unit_counts[0], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted' and gated}
  fw_aux_to_forget: {shape: "[unit_counts[0], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  fw_aux_to_cell: {shape: "[unit_counts[0], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  fw_aux_to_output: {shape: "[unit_counts[0], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  bw_input_to_input: {shape: "[unit_counts[1], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always, present: gated}
  bw_input_to_forget: {shape: "[unit_counts[1], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  bw_input_to_cell: {shape: "[unit_counts[1], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  bw_input_to_output: {shape: "[unit_counts[1], fan_in]", quant: reaching(reach), value: evenly(reach), constant: always}
  bw_recurrent_to_input: {shape: bw_square, quant: reaching(bw_feedback), value: evenly(bw_feedback), constant: always, present: gated}
  bw_recurrent_to_forget: {shape: bw_square, quant: reaching(bw_feedback), value: evenly(bw_feedback), constant: always}
  bw_recurrent_to_cell: {shape: bw_square, quant: reaching(bw_feedback), value: evenly(bw_feedback), constant: always}
  bw_recurrent_to_output: {shape: bw_square, quant: reaching(bw_feedback), value: evenly(bw_feedback), constant: always}
  bw_cell_to_input: {shape: "[unit_counts[1]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps and gated}
  bw_cell_to_forget: {shape: "[unit_counts[1]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  bw_cell_to_output: {shape: "[unit_counts[1]]", quant: reaching(1), value: evenly(1), constant: always, present: peeps}
  bw_input_bias: {shape: "[unit_counts[1]]", value: evenly(0 if primed else 1), constant: always, present: gated}
  bw_forget_bias: {shape: "[unit_counts[1]]", value: evenly(0 if primed else 1), constant: always}
  bw_cell_bias: {shape: "[unit_counts[1]]", value: priming_bias() if primed else evenly(1), constant: always}
  bw_output_bias: {shape: "[unit_counts[1]]", value: evenly(0 if primed else 1), constant: always}
  bw_projection: {shape: "bw_square[::-1]", quant: "reaching(2 / sqrt(unit_counts[1]))", value: "evenly(2 / sqrt(unit_counts[1]))", constant: always, present: projects}
  bw_projection_bias: {shape: "[output_counts[1]]", value: evenly(0.4), constant: always, present: projects and biased}
  bw_output_state: {shape: "[batch_count, output_counts[1]]", value: at_rest(), constant: always}
  bw_cell_state: {shape: "[batch_count, unit_counts[1]]", value: at_rest(), constant: always}
  bw_aux_to_input: {shape: "[unit_counts[1], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted' and gated}
  bw_aux_to_forget: {shape: "[unit_counts[1], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  bw_aux_to_cell: {shape: "[unit_counts[1], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  bw_aux_to_output: {shape: "[unit_counts[1], aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}

rules:
  weights_shape:
    breaks: [{bw_input_to_forget.shape: "[cells[1], fan_in + 1]"}]
  recurrent_shape:
    breaks: [{bw_recurrent_to_cell.shape: "[cells[1], widths[1] + 1]"}]
  bias_length:
    breaks: [{fw_cell_bias.shape: "[cells[0] + 1]"}]
  whole_peepholes:
    breaks: [{bw_cell_to_output.shape: "[cells[1] + 1]"}]
  projection_shape:
    breaks: [{fw_projection.shape: "[widths[0], cells[0] + 1]"}]
  state_size:
    breaks: [{bw_cell_state.shape: "[batches + 1, cells[1]]"}]
  clips_not_negative:
    breaks: [{cell_clip: -1.0}]
