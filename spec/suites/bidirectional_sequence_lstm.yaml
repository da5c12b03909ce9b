ops: [BIDIRECTIONAL_SEQUENCE_LSTM]
use: [recurrent]
factors:
  T: [float32]
  W: [float32]
inputs:
  input:
    shape: "[batch, steps, fan_in]"
    fill: two_valued([fan_in, 1]) if is_hybrid else filled_within(2, zero_point=between(-60, 60))
  fw_input_to_input: {shape: [units, fan_in], fill: filled_within(reach)}
  fw_recurrent_to_input: {shape: [units, units], fill: filled_within(feedback)}
  fw_input_bias: {shape: [units], value: evenly(1)}
  fw_input_to_forget: {shape: [units, fan_in], fill: filled_within(reach)}
  fw_recurrent_to_forget: {shape: [units, units], fill: filled_within(feedback)}
  fw_forget_bias: {shape: [units], value: evenly(1)}
  fw_input_to_cell: {shape: [units, fan_in], fill: filled_within(reach)}
  fw_recurrent_to_cell: {shape: [units, units], fill: filled_within(feedback)}
  fw_cell_bias: {shape: [units], value: evenly(1)}
  fw_input_to_output: {shape: [units, fan_in], fill: filled_within(reach)}
  fw_recurrent_to_output: {shape: [units, units], fill: filled_within(feedback)}
  fw_output_bias: {shape: [units], value: evenly(1)}
  bw_input_to_input: {shape: [units, fan_in], fill: filled_within(reach)}
  bw_recurrent_to_input: {shape: [units, units], fill: filled_within(feedback)}
  bw_input_bias: {shape: [units], value: evenly(1)}
  bw_input_to_forget: {shape: [units, fan_in], fill: filled_within(reach)}
  bw_recurrent_to_forget: {shape: [units, units], fill: filled_within(feedback)}
  bw_forget_bias: {shape: [units], value: evenly(1)}
  bw_input_to_cell: {shape: [units, fan_in], fill: filled_within(reach)}
  bw_recurrent_to_cell: {shape: [units, units], fill: filled_within(feedback)}
  bw_cell_bias: {shape: [units], value: evenly(1)}
  bw_input_to_output: {shape: [units, fan_in], fill: filled_within(reach)}
  bw_recurrent_to_output: {shape: [units, units], fill: filled_within(feedback)}
  bw_output_bias: {shape: [units], value: evenly(1)}
  fw_output_state: {shape: [batch, units], value: at_rest()}
  fw_cell_state: {shape: [batch, units], value: at_rest()}
  bw_output_state: {shape: [batch, units], value: at_rest()}
  bw_cell_state: {shape: [batch, units], value: at_rest()}
stores_answer: true
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
  hybrid_layers:
    why: The same with quantized weights. Rows of two values keep the bound tight until a state meets a matrix.
    factors:
      W: [int8]
    only: {size: [19 33 2 3]}
    strength: 1
