op: UNIDIRECTIONAL_SEQUENCE_LSTM
summary: Runs a long short-term memory over sequences, and keeps its output and its cells for the next call.
use: [lstm]
options: UnidirectionalSequenceLSTMOptions
version: 4 if diagonal_recurrent_tensors else (3 if asymmetric_quantize_inputs else 2) if hybrid else 1
types:
  - {T: [float32], W: [float32], R: [float32], P: [float32], C: [float32], B: [float32]}
  - {T: [int8], W: [int8], R: [int8], P: [int16], C: [int16], B: [int32]}
  # Diagonals stay floats.
  - {T: [float32], W: [int8], R: [int8, float32], P: [int8], C: [float32], B: [float32]}
attrs:
  time_major: {default: false}
  diagonal_recurrent_tensors: {default: false}

let:
  batches: input.shape[1 if time_major else 0]
  by_time: time_major
  diagonal: recurrent_to_output.rank == 1
  input_rank: 3
unchecked:
  hybrid_diagonal_type:
    holds: not hybrid or diagonal == recurrent_to_output.is_float
    why: The hybrid kernel reads a diagonal as floats and a matrix as codes, whatever their types.
undefined:
  diagonal_unannounced:
    kind: ambiguous
    when: diagonal != diagonal_recurrent_tensors
    why: The option and the rank of the recurrent weights contradict each other.
  integer_diagonal:
    kind: past_limit
    when: diagonal and not input.is_float
    why: The integer kernel takes whole matrices only.
ordinary:
  holds:
    whole_matrices: not diagonal

examples:
  two_steps:
    why: Every gate is ½. The cell is 4 / 2 = 2, then 2 / 2 + (6 + 2 × 1) / 2 = 5, and the output is half of it.
    attrs: {fused_activation_function: RELU}
    inputs: {input: [[[4], [6]]], input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
      recurrent_to_forget: [[0]], recurrent_to_cell: [[2]], recurrent_to_output: [[0]],
      forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0]], cell_state: [[0]]}
    outputs: [[[[1], [2.5]]]]
  integer_steps:
    why: The cell gate saturates, so the cell is ½ and then ¾. 64 × tanh of those is 29.6 and 40.6.
    types: {T: int8}
    inputs: {input: [[[127], [127]]], hidden: 0, input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
      recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
      forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0]], cell_state: [[0]]}
    quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
      recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
      forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
      hidden: quant(2**-7), output_state: "quant(2**-7)", output: "quant(2**-7)"}
    outputs: [[[[30], [41]]]]
