op: LSTM
summary: Runs one step of a long short-term memory, and keeps its output and its cells for the next call.
use: [lstm]
options: LSTMOptions
version: (4 if asymmetric_quantize_inputs else 3) if hybrid else 1
excluded:
  basic_kernel: The BASIC kernel is another op under the same name, with five inputs and four outputs. It is not modelled yet.
  eight_bit_gates: The integer form with twelve intermediates is not modelled yet.
  sparse_weights: The hybrid kernel takes matrices in blocks of 16, but scales the last output by the input's scale.
attrs:
  kernel_type: {enum: LSTMKernelType, default: FULL}

let:
  batches: input.shape[0]
  by_time: false
  diagonal: false
  input_rank: 2
undefined:
  basic_kernel:
    kind: unmodelled
    when: kernel_type != 'FULL'
    why: The BASIC kernel is excluded.

examples:
  two_batches:
    why: Every gate is ½, so the cell is half of the input, and the output a quarter.
    attrs: {fused_activation_function: RELU}
    inputs: {input: [[4], [6]], input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
      recurrent_to_forget: [[0]], recurrent_to_cell: [[2]], recurrent_to_output: [[0]],
      forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0], [0]], cell_state: [[0], [0]]}
    outputs: [[[1], [1.5]]]
  integer_step:
    why: The cell gate saturates, so the cell is ½, and 64 × tanh(½) is 29.6.
    types: {T: int8}
    inputs: {input: [[127]], hidden: 0, input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
      recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
      forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0]], cell_state: [[0]]}
    quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
      recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
      forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
      hidden: quant(2**-7), output_state: "quant(2**-7)", output: "quant(2**-7)"}
    outputs: [[[30]]]
