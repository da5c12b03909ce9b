# The input of a recurrent op, which may have float data and quantized weights.
takes:
  time_axis: The input's axis of steps, or None.
draw:
  is_hybrid: T == 'float32' and W == 'int8'
  # Each row is quantized without loss, so the tolerance is tight until a state meets a matrix.
  exact_input: is_hybrid and chance(0.7)
  # A first step of zeros, and biases of 0 and one other value, leave such a state too.
  primed: exact_input and chance(0.5)
  silent_steps: "[0] if primed else []"
attrs:
  asymmetric_quantize_inputs: {draw: is_hybrid and chance(0.6)}
inputs:
  input:
    value: >
      hybrid_steps(exact_input, time_axis, [] if i else silent_steps) if is_hybrid
      else data(-2, 2) if self.is_float else data()
immune:
  ignores_asymmetric_quantize_inputs: A backend may quantize each row either way, or not at all.
cover:
  hybrid_exact: hybrid and quantizes_exactly(input, [input.shape[-1], 1]) and input.shape[-1] > 2 and input.distinct > 2
# Three cases for each pair would not fit the size budget. Only the products differ from those of the float kernel.
unpaired: hybrid
spread:
  hybrid_clamped: hybrid and 'RELU' in fused_activation_function
  hybrid_inexact: hybrid and calls > 1 and not quantizes_exactly(input, [input.shape[-1], 1]) and [asymmetric_quantize_inputs]
