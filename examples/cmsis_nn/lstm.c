/* UNIDIRECTIONAL_SEQUENCE_LSTM with four plain gates: the library has no peephole, projection or layer norm. */
#include <math.h>

#include "adapter.h"

/* Where each group of operands begins. The gates come in the order input, forget, cell, output. */
enum { WEIGHTS = 1, RECURRENT = 5, PEEPHOLES = 9, BIASES = 12, PROJECTION = 16, OUTPUT_STATE = 18, CELL_STATE, NORMS };
enum { GATES = 4, CELL_GATE = 2 };

static const double gate_scale = 0x1p-12, share_scale = 0x1p-15;

static bool is_matrix(const opgold_tensor *tensor, int32_t rows, int32_t columns) {
  return tensor->rank == 2 && tensor->shape[0] == rows && tensor->shape[1] == columns;
}

static bool has_gate(const opgold_call *call, int32_t gate, int32_t cells, int32_t depth) {
  const opgold_tensor *bias = input_at(call, BIASES + gate);
  return is_matrix(input_at(call, WEIGHTS + gate), cells, depth) &&
         is_matrix(input_at(call, RECURRENT + gate), cells, cells) && bias->rank == 1 && bias->shape[0] == cells;
}

/* `sums` takes two numbers for each cell. */
static cmsis_nn_lstm_gate gate_of(const opgold_call *call, int32_t gate, int32_t *sums) {
  const opgold_tensor *input = input_at(call, 0), *state = input_at(call, OUTPUT_STATE);
  const opgold_tensor *weights = input_at(call, WEIGHTS + gate), *recurrent = input_at(call, RECURRENT + gate);
  const int32_t *bias = input_at(call, BIASES + gate)->data, cells = weights->shape[0];
  opgold_multiplier fed = opgold_multiplier_of(scale_of(input) * scale_of(weights) / gate_scale);
  opgold_multiplier fed_back = opgold_multiplier_of(scale_of(state) * scale_of(recurrent) / gate_scale);
  arm_vector_sum_s8(sums, weights->shape[1], cells, weights->data, -zero_point_of(input), 0, bias);
  arm_vector_sum_s8(sums + cells, cells, cells, recurrent->data, -zero_point_of(state), 0, NULL);
  return (cmsis_nn_lstm_gate){
      fed.mantissa,      fed.shift,      weights->data,   sums,
      fed_back.mantissa, fed_back.shift, recurrent->data, sums + cells,
      bias,              gate == CELL_GATE ? ARM_TANH : ARM_SIGMOID,
  };
}

int32_t run_lstm(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *hidden = input_at(call, OUTPUT_STATE);
  const opgold_tensor *cell = input_at(call, CELL_STATE);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->type == OPGOLD_INT8 && input->rank == 3 && hidden->rank == 2, "a sequence of int8 only");
  for (int32_t at = 0; at < 3; at++)
    REQUIRE(!input_at(call, PEEPHOLES + at)->data && !input_at(call, NORMS + 1 + at)->data, "plain gates only");
  REQUIRE(!input_at(call, PROJECTION)->data && !input_at(call, PROJECTION + 1)->data, "no projection");
  REQUIRE(!input_at(call, NORMS)->data && same_quantization(hidden, output), "the state must be as the output");
  REQUIRE(strcmp(opgold_attr_text(call, "fused_activation_function"), "TANH") == 0, "TANH only");
  bool time_major = opgold_attr_int(call, "time_major");
  int32_t batches = input->shape[time_major], depth = input->shape[2], cells = hidden->shape[1];
  for (int32_t gate = 0; gate < GATES; gate++) REQUIRE(has_gate(call, gate, cells, depth), "four whole gates only");
  REQUIRE(is_matrix(hidden, batches, cells) && is_matrix(cell, batches, cells), "the state has the wrong shape");
  REQUIRE(state_fits(cell), "the state is too large");
  double clip = opgold_attr_float(call, "cell_clip") / scale_of(cell);
  REQUIRE(clip >= 0 && opgold_attr_float(call, "proj_clip") >= 0, "a clip is negative");

  int32_t shape[] = {input->shape[0], input->shape[1], cells};
  SET_SHAPE(3, shape);
  opgold_multiplier kept = opgold_multiplier_of(share_scale);
  opgold_multiplier admitted = opgold_multiplier_of(share_scale * share_scale / scale_of(cell));
  opgold_multiplier shown = opgold_multiplier_of(share_scale * share_scale / scale_of(hidden));
  int32_t *sums = scratch(2 * GATES * (size_t)cells * sizeof *sums);
  cmsis_nn_lstm_params params = {
      .time_major = time_major,
      .batch_size = batches,
      .time_steps = input->shape[!time_major],
      .input_size = depth,
      .hidden_size = cells,
      .input_offset = -zero_point_of(input),
      .forget_to_cell_multiplier = kept.mantissa,
      .forget_to_cell_shift = kept.shift,
      .input_to_cell_multiplier = admitted.mantissa,
      .input_to_cell_shift = admitted.shift,
      .cell_clip = clip >= 1 && clip < INT16_MAX ? (int32_t)clip : INT16_MAX, /* To the kernel, 0 is a limit too. */
      .cell_scale_power = (int32_t)round(log2(scale_of(cell))),
      .output_multiplier = shown.mantissa,
      .output_shift = shown.shift,
      .output_offset = zero_point_of(hidden),
      .input_gate = gate_of(call, 0, sums),
      .forget_gate = gate_of(call, 1, sums + 2 * cells),
      .cell_gate = gate_of(call, 2, sums + 4 * cells),
      .output_gate = gate_of(call, 3, sums + 6 * cells),
  };
  cmsis_nn_lstm_context buffers = {
      .temp1 = scratch(cell->bytes),
      .temp2 = scratch(cell->bytes),
      .cell_state = loaded_state(call, 0, cell),
      .hidden_state = loaded_state(call, 1, hidden),
  };
  arm_cmsis_nn_status status = arm_lstm_unidirectional_s8(input->data, output->data, &params, &buffers);
  keep_state(0, buffers.cell_state, cell->bytes);
  keep_state(1, buffers.hidden_state, hidden->bytes);
  return finished(call, status);
}
