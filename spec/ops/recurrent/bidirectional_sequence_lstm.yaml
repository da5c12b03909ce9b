op: BIDIRECTIONAL_SEQUENCE_LSTM
summary: Runs one long short-term memory forwards and another backwards over sequences, and keeps the states of both.
use: [bidirectional]
options: BidirectionalSequenceLSTMOptions

inputs:
  input: {type: T}
  fw_input_to_input: {type: W, part: weights, optional: true}
  fw_input_to_forget: {type: W, part: weights}
  fw_input_to_cell: {type: W, part: weights}
  fw_input_to_output: {type: W, part: weights}
  fw_recurrent_to_input: {type: W, part: weights, optional: true}
  fw_recurrent_to_forget: {type: W, part: weights}
  fw_recurrent_to_cell: {type: W, part: weights}
  fw_recurrent_to_output: {type: W, part: weights}
  fw_cell_to_input: {type: W, part: coefficients, optional: true}
  fw_cell_to_forget: {type: W, part: coefficients, optional: true}
  fw_cell_to_output: {type: W, part: coefficients, optional: true}
  fw_input_bias: {type: T, part: bias, optional: true}
  fw_forget_bias: {type: T, part: bias}
  fw_cell_bias: {type: T, part: bias}
  fw_output_bias: {type: T, part: bias}
  fw_projection: {type: W, part: weights, optional: true}
  fw_projection_bias: {type: T, part: bias, optional: true}
  bw_input_to_input: {type: W, part: weights, optional: true}
  bw_input_to_forget: {type: W, part: weights}
  bw_input_to_cell: {type: W, part: weights}
  bw_input_to_output: {type: W, part: weights}
  bw_recurrent_to_input: {type: W, part: weights, optional: true}
  bw_recurrent_to_forget: {type: W, part: weights}
  bw_recurrent_to_cell: {type: W, part: weights}
  bw_recurrent_to_output: {type: W, part: weights}
  bw_cell_to_input: {type: W, part: coefficients, optional: true}
  bw_cell_to_forget: {type: W, part: coefficients, optional: true}
  bw_cell_to_output: {type: W, part: coefficients, optional: true}
  bw_input_bias: {type: T, part: bias, optional: true}
  bw_forget_bias: {type: T, part: bias}
  bw_cell_bias: {type: T, part: bias}
  bw_output_bias: {type: T, part: bias}
  bw_projection: {type: W, part: weights, optional: true}
  bw_projection_bias: {type: T, part: bias, optional: true}
  fw_output_state: {type: T, part: state}
  fw_cell_state: {type: T, part: state}
  bw_output_state: {type: T, part: state}
  bw_cell_state: {type: T, part: state}
  aux_input: {type: T, optional: true}
  fw_aux_to_input: {type: W, part: weights, optional: true}
  fw_aux_to_forget: {type: W, part: weights, optional: true}
  fw_aux_to_cell: {type: W, part: weights, optional: true}
  fw_aux_to_output: {type: W, part: weights, optional: true}
  bw_aux_to_input: {type: W, part: weights, optional: true}
  bw_aux_to_forget: {type: W, part: weights, optional: true}
  bw_aux_to_cell: {type: W, part: weights, optional: true}
  bw_aux_to_output: {type: W, part: weights, optional: true, omitted_as: "-1"}
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: TANH}
  # A limit of 0 is none.
  cell_clip: {default: 0.0}
  proj_clip: {default: 0.0}

let:
  # Each has its weights, recurrent weights, peephole, bias and auxiliary weights.
  fw_gates:
    - [fw_input_to_input, fw_recurrent_to_input, fw_cell_to_input, fw_input_bias, fw_aux_to_input]
    - [fw_input_to_forget, fw_recurrent_to_forget, fw_cell_to_forget, fw_forget_bias, fw_aux_to_forget]
    - [fw_input_to_cell, fw_recurrent_to_cell, None, fw_cell_bias, fw_aux_to_cell]
    - [fw_input_to_output, fw_recurrent_to_output, fw_cell_to_output, fw_output_bias, fw_aux_to_output]
  bw_gates:
    - [bw_input_to_input, bw_recurrent_to_input, bw_cell_to_input, bw_input_bias, bw_aux_to_input]
    - [bw_input_to_forget, bw_recurrent_to_forget, bw_cell_to_forget, bw_forget_bias, bw_aux_to_forget]
    - [bw_input_to_cell, bw_recurrent_to_cell, None, bw_cell_bias, bw_aux_to_cell]
    - [bw_input_to_output, bw_recurrent_to_output, bw_cell_to_output, bw_output_bias, bw_aux_to_output]
  gates: [fw_gates, bw_gates]
  rests:
    - [fw_projection, fw_projection_bias, fw_output_state, fw_cell_state]
    - [bw_projection, bw_projection_bias, bw_output_state, bw_cell_state]
  cells: ["fw_input_to_output.shape[0]", "bw_input_to_output.shape[0]"]
  widths: ["fw_recurrent_to_output.shape[-1]", "bw_recurrent_to_output.shape[-1]"]
  # Each gate that is there, with its direction. Without an input gate, a cell admits what it forgets.
  used_gates: "[(d, g) for d in (0, 1) for g in gates[d] if g[0]]"
  all_weights: "[g[at] for _, g in used_gates for at in (0, 1, 2, 4)] + [fw_projection, bw_projection]"
  weighted_aux: fw_aux_to_forget is not None
  errors: >
    [lstm_error(sequences[d], [[side_by_side(g[0], g[4])] + g[1:4] + [None, None] for g in gates[d]], rests[d] + [None],
    fused_activation_function, [cell_clip, proj_clip], time_major, before[d], d) for d in (0, 1)]
rules:
  weights_shape:
    holds: input.rank == 3 and all(g[0].shape == [cells[d], input.shape[2]] for d, g in used_gates)
  recurrent_shape:
    holds: all((g[1] and g[1].shape) == (g[0] and [cells[d], widths[d]]) for d in (0, 1) for g in gates[d])
  bias_length:
    holds: all((g[3] and g[3].shape) == (g[0] and [cells[d]]) for d in (0, 1) for g in gates[d])
  whole_peepholes:
    holds: >
      all((g[2] and g[2].shape) == (g[0] and gates[d][1][2] and [cells[d]])
      for d in (0, 1) for g in gates[d][:2] + gates[d][3:])
  projection_shape:
    holds: >
      all((r[0].shape == [widths[d], cells[d]] if r[0] else r[1] is None) and (r[1] is None or r[1].shape == [widths[d]])
      for d, r in enumerate(rests))
  state_size:
    holds: all([r[2].size, r[3].size] == [batches * widths[d], batches * cells[d]] for d, r in enumerate(rests))
  clips_not_negative:
    holds: cell_clip >= 0 and proj_clip >= 0
unchecked:
  width_without_projection:
    holds: all(r[0] or widths[d] == cells[d] for d, r in enumerate(rests))
    why: TFLite copies as many values as the output has, however many cells there are.
  whole_aux_weights:
    holds: >
      all(aux_input and g[4] and g[4].shape == [cells[d], aux_input.shape[-1]] if weighted_aux else not g[4]
      for d, g in used_gates)
    why: TFLite checks only some of these.
undefined:
  sign_bit:
    kind: ambiguous
    when: fused_activation_function == 'SIGN_BIT'
    why: The activation jumps at 0, so the last bit of a sum decides the answer.
  projection_widens:
    kind: past_limit
    when: widths[0] > cells[0] or widths[1] > cells[1]
    why: TFLite projects into scratch memory that has one value per cell, so a wider output corrupts its heap.
  uneven_directions:
    kind: past_limit
    when: cells[0] != cells[1] or widths[0] != widths[1]
    why: TFLite holds the backward weights to the forward direction's sizes.
  merged_batches:
    kind: past_limit
    when: merge_outputs and not time_major and batches > 1
    why: TFLite then steps through a state by the merged width, and writes past its end.

examples:
  both_ways:
    why: Every gate is ½. Forwards the cell is 2 and then 5, backwards 4 and then 4, and an output is half of it.
    attrs: {fused_activation_function: RELU}
    inputs: {input: [[[4], [8]]], fw_input_to_forget: [[0]], fw_input_to_cell: [[1]], fw_input_to_output: [[0]],
      fw_recurrent_to_forget: [[0]], fw_recurrent_to_cell: [[0]], fw_recurrent_to_output: [[0]],
      fw_forget_bias: [0], fw_cell_bias: [0], fw_output_bias: [0], fw_output_state: [[0]], fw_cell_state: [[0]],
      bw_input_to_forget: [[0]], bw_input_to_cell: [[1]], bw_input_to_output: [[0]],
      bw_recurrent_to_forget: [[0]], bw_recurrent_to_cell: [[0]], bw_recurrent_to_output: [[0]],
      bw_forget_bias: [0], bw_cell_bias: [0], bw_output_bias: [0], bw_output_state: [[0]], bw_cell_state: [[0]]}
    outputs: [[[[1], [2.5]]], [[[2], [2]]]]
