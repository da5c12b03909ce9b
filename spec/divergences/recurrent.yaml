- name: no_activation_writes_nothing
  ops: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM, BIDIRECTIONAL_SEQUENCE_LSTM]
  when: fused_activation_function == 'NONE'
  kernels: [tflite, tflite-ref]
  instead: [stale_scratch]
  why: The routine that applies an activation from one buffer to another returns at once for NONE, without copying.
  examples:
    BIDIRECTIONAL_SEQUENCE_LSTM:
      attrs: {fused_activation_function: NONE}
      inputs: {input: [[[-4]]], fw_input_to_forget: [[0]], fw_input_to_cell: [[1]], fw_input_to_output: [[0]],
        fw_recurrent_to_forget: [[0]], fw_recurrent_to_cell: [[0]], fw_recurrent_to_output: [[0]],
        fw_forget_bias: [0], fw_cell_bias: [0], fw_output_bias: [0], fw_output_state: [[0]], fw_cell_state: [[0]],
        bw_input_to_forget: [[0]], bw_input_to_cell: [[1]], bw_input_to_output: [[0]],
        bw_recurrent_to_forget: [[0]], bw_recurrent_to_cell: [[0]], bw_recurrent_to_output: [[0]],
        bw_forget_bias: [0], bw_cell_bias: [0], bw_output_bias: [0], bw_output_state: [[0]], bw_cell_state: [[0]]}
      outputs: [[[[-1]]], [[[-1]]]]
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      attrs: {fused_activation_function: NONE}
      inputs: {input: [[[-4]]], input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
        recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
        forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0]], cell_state: [[0]]}
      outputs: [[[[-1]]]]
    LSTM:
      attrs: {fused_activation_function: NONE}
      inputs: {input: [[-4]], input_to_forget: [[0]], input_to_cell: [[1]], input_to_output: [[0]],
        recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
        forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[0]], cell_state: [[0]]}
      outputs: [[[-1]]]

- name: projection_clipped_around_code_0
  ops: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
  when: projection is not None and proj_clip > 0 and output.zero_point != 0
  kernels: [tflite, tflite-ref]
  instead: [clip_without_zero_point]
  why: The integer kernel clips the codes to ± the limit, and forgets that they have a zero point.
  examples:
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      why: The projection's bias is 1, which is clipped to ¼, or 32 steps above the zero point.
      types: {T: int8}
      attrs: {proj_clip: 0.25}
      inputs: {input: [[[0]]], hidden: 0, projection: [[1]], projection_bias: [128],
        input_to_forget: [[0]], input_to_cell: [[0]], input_to_output: [[0]],
        recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
        forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[10]], cell_state: [[0]]}
      quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
        recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
        forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
        hidden: quant(2**-7), output_state: "quant(2**-7, 10)", output: "quant(2**-7, 10)",
        projection: quant(1), projection_bias: quant(2**-7)}
      outputs: [[[[42]]]]
    LSTM:
      why: The projection's bias is 1, which is clipped to ¼, or 32 steps above the zero point.
      types: {T: int8}
      attrs: {proj_clip: 0.25}
      inputs: {input: [[0]], hidden: 0, projection: [[1]], projection_bias: [128],
        input_to_forget: [[0]], input_to_cell: [[0]], input_to_output: [[0]],
        recurrent_to_forget: [[0]], recurrent_to_cell: [[0]], recurrent_to_output: [[0]],
        forget_bias: [0], cell_bias: [0], output_bias: [0], output_state: [[10]], cell_state: [[0]]}
      quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
        recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
        forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
        hidden: quant(2**-7), output_state: "quant(2**-7, 10)", output: "quant(2**-7, 10)",
        projection: quant(1), projection_bias: quant(2**-7)}
      outputs: [[[42]]]

- name: peepholes_counted_by_outputs
  ops: [UNIDIRECTIONAL_SEQUENCE_LSTM, LSTM]
  when: not input.is_float and cell_to_forget is not None and width != cells
  kernels: [tflite, tflite-ref]
  instead: [stale_scratch]
  why: >
    The integer kernel takes the number of outputs for the length of a peephole. With a projection to fewer, it
    leaves cells out, and mixes up batches.
  examples:
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      why: >
        The second cell is ½. Its peephole opens the output gate to logistic(4) = 0.982, and 128 × 0.982 × tanh(½) is
        58.1.
      types: {T: int8}
      inputs: {input: [[[127]]], input_to_forget: [[0], [0]], input_to_cell: [[0], [1]], input_to_output: [[0], [0]],
        recurrent_to_forget: [[0], [0]], recurrent_to_cell: [[0], [0]], recurrent_to_output: [[0], [0]],
        cell_to_forget: [0, 0], cell_to_output: [0, 8], forget_bias: [0, 0], cell_bias: [0, 0], output_bias: [0, 0],
        projection: [[0, 1]], output_state: [[0]], cell_state: [[0, 0]], hidden: 0}
      quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
        recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
        forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
        hidden: quant(2**-7), output_state: "quant(2**-7)", output: "quant(2**-7)",
        projection: quant(1), cell_to_forget: quant(1), cell_to_output: quant(1)}
      outputs: [[[[58]]]]
    LSTM:
      why: >
        The second cell is ½. Its peephole opens the output gate to logistic(4) = 0.982, and 128 × 0.982 × tanh(½) is
        58.1.
      types: {T: int8}
      inputs: {input: [[127]], input_to_forget: [[0], [0]], input_to_cell: [[0], [1]], input_to_output: [[0], [0]],
        recurrent_to_forget: [[0], [0]], recurrent_to_cell: [[0], [0]], recurrent_to_output: [[0], [0]],
        cell_to_forget: [0, 0], cell_to_output: [0, 8], forget_bias: [0, 0], cell_bias: [0, 0], output_bias: [0, 0],
        projection: [[0, 1]], output_state: [[0]], cell_state: [[0, 0]], hidden: 0}
      quant: {input: quant(2**-4), input_to_forget: quant(1), input_to_cell: quant(1), input_to_output: quant(1),
        recurrent_to_forget: quant(1), recurrent_to_cell: quant(1), recurrent_to_output: quant(1),
        forget_bias: quant(2**-4), cell_bias: quant(2**-4), output_bias: quant(2**-4), cell_state: quant(2**-11),
        hidden: quant(2**-7), output_state: "quant(2**-7)", output: "quant(2**-7)",
        projection: quant(1), cell_to_forget: quant(1), cell_to_output: quant(1)}
      outputs: [[[58]]]

- name: backward_input_only_time_major
  ops: [BIDIRECTIONAL_SEQUENCE_RNN]
  when: aux_input is not None and not weighted_aux and not time_major
  kernels: [tflite, tflite-ref]
  instead: [ignores_aux_input_operand, other_rows_quantized]
  why: The time-major loop feeds the backward direction with the auxiliary input. The batch-major loop forgets to.
  examples:
    BIDIRECTIONAL_SEQUENCE_RNN:
      inputs: {input: [[[1]]], aux_input: [[[5]]], fw_weights: [[2]], fw_recurrent_weights: [[0]], fw_bias: [0],
        fw_state: [[0]], bw_weights: [[3]], bw_recurrent_weights: [[0]], bw_bias: [0], bw_state: [[0]]}
      outputs: [[[[2]]], [[[15]]]]

- name: hybrid_sequence_repeated
  ops: [BIDIRECTIONAL_SEQUENCE_RNN]
  when: hybrid and time_major and input.shape[0] > 1
  kernels: [tflite, tflite-ref]
  instead: [other_rows_quantized]
  why: >
    The hybrid kernel's time-major path runs the whole sequence once for each of its steps, and each run starts from
    the state in which the last one ended.
  examples:
    BIDIRECTIONAL_SEQUENCE_RNN:
      why: Each output is its input plus that of the step before it, or after it. TFLite gives 4, 6 and 6, 5.
      types: {W: int8}
      attrs: {time_major: true}
      inputs: {input: [[[1]], [[2]]], fw_weights: [[2]], fw_recurrent_weights: [[4]], fw_bias: [0], fw_state: [[0]],
        bw_weights: [[2]], bw_recurrent_weights: [[4]], bw_bias: [0], bw_state: [[0]]}
      quant: {fw_weights: quant(0.5), fw_recurrent_weights: quant(0.25), bw_weights: quant(0.5),
        bw_recurrent_weights: quant(0.25)}
      outputs: [[[[1]], [[3]]], [[[3]], [[2]]]]

- name: null_zero_points_offset
  ops: [BIDIRECTIONAL_SEQUENCE_RNN]
  when: hybrid and merge_outputs and time_major and batches > 1 and not asymmetric_quantize_inputs
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: Symmetric rows have no zero points. The kernel adds the batch's number to that null pointer, and reads there.
  examples:
    BIDIRECTIONAL_SEQUENCE_RNN:
      types: {W: int8}
      attrs: {time_major: true, merge_outputs: true}
      inputs: {input: [[[1], [2]]], fw_weights: [[2]], fw_recurrent_weights: [[0]], fw_bias: [0], fw_state: [[0], [0]],
        bw_weights: [[6]], bw_recurrent_weights: [[0]], bw_bias: [0], bw_state: [[0], [0]]}
      quant: {fw_weights: quant(0.5), fw_recurrent_weights: quant(1), bw_weights: quant(0.5), bw_recurrent_weights: quant(1)}
      outputs: [[[[1, 3], [2, 6]]]]

- name: eight_bit_state_read_as_16
  ops: [SVDF]
  when: state.type == 'int8' and fused_activation_function == 'RELU'
  kernels: [tflite, tflite-ref]
  instead: [stale_scratch, crash]
  why: >
    TFLite Micro has a kernel for an int8 state and int8 time weights. TFLite accepts them too, and reads both as int16,
    past their ends.
  examples:
    SVDF:
      why: The newest memory is 3 × 2 + 4 × 1 = 10, and its weight is the last.
      types: {T: int8, S: int8}
      attrs: {rank: 1, fused_activation_function: RELU}
      inputs: {input: [[3, 4]], feature_weights: [[2, 1]], time_weights: [[7, 5]], bias: [1], state: [[0, 0]]}
      quant: {input: quant(1), feature_weights: quant(1), time_weights: quant(1), bias: quant(1), state: quant(1),
        output: quant(1)}
      outputs: [[[51]]]
