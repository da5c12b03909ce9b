use: [bidirectional]
work: prod(input.shape[:2]) * sum(widths) * (input.shape[2] + max(widths) + 100)

draw:
  unit_counts: "[dim(1, 5, empty=False), dim(1, 5, empty=False)]"
  may_diverge: is_hybrid if time_major else aux == 'backward_input'
  gain: 4 if fused_activation_function == 'RELU6' else 1
attrs:
  fused_activation_function: {draw: "pick(['TANH', 'NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], weights=[3, 1, 2, 1, 1])"}
inputs:
  fw_weights: {shape: ["unit_counts[0]", fan_in], quant: reaching(reach * gain), value: evenly(reach * gain), constant: always}
  fw_recurrent_weights: {shape: "[unit_counts[0]] * 2", quant: "reaching(0.8 / sqrt(unit_counts[0]))", value: "evenly(0.8 / sqrt(unit_counts[0]))", constant: always}
  fw_bias: {shape: ["unit_counts[0]"], value: priming_bias() if primed else evenly(1), constant: always}
  fw_state: {shape: [batch_count, "unit_counts[0]"], value: at_rest(), constant: always}
  fw_aux_weights: {shape: "fw_bias.shape + [aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}
  bw_weights: {shape: ["unit_counts[1]", fan_in], quant: reaching(reach * gain), value: evenly(reach * gain), constant: always}
  bw_recurrent_weights: {shape: "[unit_counts[1]] * 2", quant: "reaching(0.8 / sqrt(unit_counts[1]))", value: "evenly(0.8 / sqrt(unit_counts[1]))", constant: always}
  bw_bias: {shape: ["unit_counts[1]"], value: priming_bias() if primed else evenly(1), constant: always}
  bw_state: {shape: [batch_count, "unit_counts[1]"], value: at_rest(), constant: always}
  bw_aux_weights: {shape: "bw_bias.shape + [aux_depth]", quant: reaching(reach), value: evenly(reach), constant: always, present: aux == 'weighted'}

rules:
  weights_shape:
    breaks: [{when: not weighted_aux, bw_weights.shape: "[widths[1], fan_in + 1]"}]
  recurrent_shape:
    breaks: [{fw_recurrent_weights.shape: "[widths[0] + 1] * 2"}]
  bias_length:
    breaks: [{bw_bias.shape: "[widths[1] + 1]"}]
  state_shape:
    breaks: [{bw_state.shape: "[batches + 1, widths[1]]"}]
cover:
  uneven_directions_merged: merge_outputs and widths[0] != widths[1] and input.size > input.shape[2]
