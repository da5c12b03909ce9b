ops: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
use: [recurrent]
factors:
  T:
    float32: {T: float32, W: float32, R: float32, P: float32, C: float32, B: float32}
    int8: {T: int8, W: int8, R: int8, P: int16, C: int16, B: int32}
draw:
  cell_clip: 10.0
inputs:
  input:
    shape: "[batch, fan_in] if op == 'LSTM' else [batch, steps, fan_in]"
    fill: two_valued([fan_in, 1]) if is_hybrid else filled_within(2, zero_point=between(-60, 60))
  input_to_input: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_to_input: {shape: [units, units], fill: filled_within(feedback)}
  input_bias: {shape: [units], quant: "in_steps_of(input.scale, input_to_input.scale)", value: evenly(1)}
  input_to_forget: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_to_forget: {shape: [units, units], fill: filled_within(feedback)}
  forget_bias: {shape: [units], quant: "in_steps_of(input.scale, input_to_forget.scale)", value: evenly(1)}
  input_to_cell: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_to_cell: {shape: [units, units], fill: filled_within(feedback)}
  cell_bias: {shape: [units], quant: "in_steps_of(input.scale, input_to_cell.scale)", value: evenly(1)}
  input_to_output: {shape: [units, fan_in], fill: filled_within(reach)}
  recurrent_to_output: {shape: [units, units], fill: filled_within(feedback)}
  output_bias: {shape: [units], quant: "in_steps_of(input.scale, input_to_output.scale)", value: evenly(1)}
  hidden: {value: 0, quant: "quant(1 / 140, between(-12, 12))", present: T == 'int8'}
  output_state: {shape: [batch, units], quant: hidden and hidden.quant, value: at_rest()}
  cell_state: {shape: [batch, units], quant: "in_steps_of(2**-between(11, 12))", value: at_rest()}
outputs:
  output: output_state.quant
stores_answer: T == 'float32'
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
  hybrid_layers:
    why: The same with quantized weights. Rows of two values keep the bound tight until a state meets a matrix.
    factors:
      T: {hybrid: {T: float32, W: int8, R: int8, P: int8, C: float32, B: float32}}
    strength: 1
