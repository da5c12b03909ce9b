/* SVDF, with a state of 8 or 16 bits. */
#include "adapter.h"

/* TFLite works out both of these wholly in float32. */
static cmsis_nn_per_tensor_quant_params scaling_of(const opgold_tensor *a, const opgold_tensor *b,
                                                   const opgold_tensor *target) {
  opgold_multiplier found = opgold_multiplier_of((float)((float)(scale_of(a) * scale_of(b)) / scale_of(target)));
  return (cmsis_nn_per_tensor_quant_params){found.mantissa, found.shift};
}

int32_t run_svdf(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *features = input_at(call, 1), *times = input_at(call, 2);
  const opgold_tensor *bias = input_at(call, 3), *initial = input_at(call, 4);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->type == OPGOLD_INT8 && features->type == OPGOLD_INT8, "int8 data and weights only");
  REQUIRE(input->rank == 2 && features->rank == 2 && times->rank == 2 && initial->rank == 2, "matrices only");
  int32_t batches = input->shape[0], depth = input->shape[1], filters = features->shape[0], memory = times->shape[1];
  int32_t rank = opgold_attr_int(call, "rank");
  REQUIRE(rank > 0 && filters % rank == 0, "the filters do not make whole units");
  REQUIRE(features->shape[1] == depth && times->shape[0] == filters, "the weights do not fit");
  REQUIRE(!bias->data || opgold_elements(bias) == (size_t)(filters / rank), "the bias has the wrong length");
  REQUIRE(initial->shape[0] == batches && initial->shape[1] == filters * memory, "the state has the wrong shape");
  REQUIRE(times->type == initial->type && state_fits(initial), "the state has another type, or is too large");

  int32_t shape[] = {batches, filters / rank};
  SET_SHAPE(2, shape);
  bool wide = initial->type == OPGOLD_INT16;
  cmsis_nn_svdf_params params = {
      .rank = rank,
      .input_offset = zero_point_of(input), /* The header says its negative, and the kernels negate it again. */
      .output_offset = zero_point_of(output),
      .input_activation = {wide ? INT16_MIN : INT8_MIN, wide ? INT16_MAX : INT8_MAX},
      .output_activation = {INT8_MIN, INT8_MAX},
  };
  cmsis_nn_per_tensor_quant_params to_state = scaling_of(input, features, initial);
  cmsis_nn_per_tensor_quant_params to_output = scaling_of(initial, times, output);
  cmsis_nn_dims in = {batches, depth, 1, 1}, feature_dims = {filters, depth, 1, 1}, time_dims = {filters, memory, 1, 1};
  cmsis_nn_dims state_dims = {batches, filters * memory, 1, 1}, out = {batches, shape[1], 1, 1};
  cmsis_nn_dims bias_dims = {shape[1], 1, 1, 1};
  cmsis_nn_context responses = scratch_context(batches * filters * (int32_t)sizeof(int32_t));
  cmsis_nn_context totals = scratch_context(batches * shape[1] * (int32_t)sizeof(int32_t));
  void *state = loaded_state(call, 0, initial);
  arm_cmsis_nn_status status;
  if (wide) {
    status = arm_svdf_state_s16_s8(&responses, &totals, &params, &to_state, &to_output, &in, input->data, &state_dims,
                                   state, &feature_dims, features->data, &time_dims, times->data, &bias_dims,
                                   bias->data, &out, output->data);
  } else {
    cmsis_nn_context sums = scratch_context(arm_svdf_s8_get_buffer_size(&feature_dims));
    if (sums.buf) arm_vector_sum_s8(sums.buf, depth, filters, features->data, -params.input_offset, 0, NULL);
    status = arm_svdf_s8(&sums, &responses, &totals, &params, &to_state, &to_output, &in, input->data, &state_dims,
                         state, &feature_dims, features->data, &time_dims, times->data, &bias_dims, bias->data, &out,
                         output->data);
  }
  keep_state(0, state, initial->bytes);
  return finished(call, status);
}
