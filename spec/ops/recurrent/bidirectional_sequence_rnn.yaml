op: BIDIRECTIONAL_SEQUENCE_RNN
summary: Runs one plain recurrent layer forwards and another backwards over sequences, and keeps both states.
use: [bidirectional]
options: BidirectionalSequenceRNNOptions

inputs:
  input: {type: T}
  fw_weights: {type: W, part: weights}
  fw_recurrent_weights: {type: W, part: weights}
  fw_bias: {type: T, part: bias}
  fw_state: {type: T, part: state}
  bw_weights: {type: W, part: weights}
  bw_recurrent_weights: {type: W, part: weights}
  bw_bias: {type: T, part: bias}
  bw_state: {type: T, part: state}
  aux_input: {type: T, optional: true}
  fw_aux_weights: {type: W, part: weights, optional: true}
  bw_aux_weights: {type: W, part: weights, optional: true, omitted_as: "-1"}
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}

let:
  # Each has its weights, recurrent weights, bias, state and auxiliary weights.
  layers:
    - [fw_weights, fw_recurrent_weights, fw_bias, fw_state, fw_aux_weights]
    - [bw_weights, bw_recurrent_weights, bw_bias, bw_state, bw_aux_weights]
  widths: "[layer[0].shape[0] for layer in layers]"
  all_weights: "[layer[at] for layer in layers for at in (0, 1, 4)]"
  weighted_aux: fw_aux_weights is not None
  errors: >
    [rnn_error(sequences[d], [side_by_side(layer[0], layer[4])] + layer[1:4], fused_activation_function, time_major,
    before[d], d) for d, layer in enumerate(layers)]
rules:
  weights_shape:
    holds: input.rank == 3 and all(layer[0].shape[1:] == input.shape[2:] for layer in layers)
  recurrent_shape:
    holds: all(layer[1].shape == [n, n] for layer, n in zip(layers, widths))
  bias_length:
    holds: all(layer[2].shape == [n] for layer, n in zip(layers, widths))
  state_shape:
    holds: all(layer[3].shape == [batches, n] for layer, n in zip(layers, widths))
unchecked:
  whole_aux_weights:
    holds: >
      not (fw_aux_weights or bw_aux_weights)
      or (aux_input and all(layer[4] and layer[4].shape == [n, aux_input.shape[-1]] for layer, n in zip(layers, widths)))
    why: TFLite ends its process on a wrong shape here.
undefined:
  aux_of_another_depth:
    kind: past_limit
    when: (time_major or (hybrid and weighted_aux)) and aux_input is not None and aux_input.shape != input.shape
    why: TFLite then steps through the auxiliary input by the input's depth, and may read past its end.
  sign_bit:
    kind: ambiguous
    when: fused_activation_function == 'SIGN_BIT'
    why: The activation jumps at 0, so the last bit of a sum decides the answer.

examples:
  both_ways:
    why: Each output is its input plus ten times the output of the step before it, or after it.
    inputs: {input: [[[1], [2]]], fw_weights: [[1]], fw_recurrent_weights: [[10]], fw_bias: [0], fw_state: [[0]],
      bw_weights: [[1]], bw_recurrent_weights: [[10]], bw_bias: [0], bw_state: [[0]]}
    outputs: [[[[1], [12]]], [[[21], [2]]]]
