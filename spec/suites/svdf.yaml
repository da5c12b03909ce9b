ops: [SVDF]
use: [recurrent]
factors:
  T:
    float32: {T: float32, W: float32, M: float32, S: float32, B: float32}
    int8: {T: int8, W: int8, M: int16, S: int16, B: int32}
draw:
  rank: between(1, 2)
  fused_activation_function: "'RELU'"
  slots: 8
  later_calls: "[{}] * (slots + 1) if call_count > 1 else []"
inputs:
  input:
    shape: "[batch, fan_in]"
    fill: two_valued([fan_in, 1]) if is_hybrid else filled_within(2, zero_point=between(-60, 60))
  feature_weights: {shape: [units * rank, fan_in], fill: filled_within(reach)}
  time_weights: {shape: [units * rank, slots], fill: "filled_within(0.6, high=127 if is_hybrid else 511)"}
  bias: {shape: [units], quant: "in_steps_of(state.scale, time_weights.scale)", value: evenly(1)}
  state: {shape: [batch, units * rank * slots], quant: in_steps_of(6 / 32767), value: at_rest()}
outputs:
  output: quant(0.015, -128) if T == 'int8' else None
suites:
  layers:
    why: Wide layers take the vector loops of a kernel, and carry their state through several calls.
    strength: 1
    cross: [[T, size]]
  hybrid_layers:
    why: The same with quantized weights. Rows of two values keep the bound tight until a state meets a matrix.
    factors:
      T: {hybrid: {T: float32, W: int8, M: int8, S: float32, B: float32}}
    strength: 1
