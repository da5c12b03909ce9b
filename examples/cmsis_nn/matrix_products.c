/* FULLY_CONNECTED and BATCH_MATMUL. */
#include "adapter.h"

int32_t run_fully_connected(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *weights = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(weights->rank == 2, "the weights must have rank 2");
  REQUIRE(strcmp(opgold_attr_text(call, "weights_format"), "DEFAULT") == 0, "no shuffled weights");
  int32_t units = weights->shape[0], depth = weights->shape[1], count = (int32_t)opgold_elements(input);
  bool keep_rank = opgold_attr_int(call, "keep_num_dims"), per_channel = weights->quant.count > 1;
  REQUIRE(count % depth == 0, "the input does not make whole rows");
  REQUIRE(!keep_rank || (input->rank > 0 && input->shape[input->rank - 1] == depth), "the last dim is not the depth");
  layer dense;
  const char *unfit = prepare_layer(call, input, input_at(call, 2), units, &dense);
  REQUIRE(!unfit, unfit);
  REQUIRE(!per_channel || dense.family == S8_BY_S8, "a scale for each channel needs int8 data and weights");
  REQUIRE(dense.family != S16_BY_S8 || dense.bias->type != OPGOLD_INT32, "int16 data needs an int64 bias");

  int32_t shape[OPGOLD_MAX_RANK] = {count / depth}, rank = keep_rank ? input->rank : 2;
  if (keep_rank) memcpy(shape, input->shape, sizeof shape);
  shape[rank - 1] = units;
  SET_SHAPE(rank, shape);
  cmsis_nn_dims in = {count / depth, 1, 1, depth}, filter = {depth, 1, 1, units}, out = {count / depth, 1, 1, units};
  cmsis_nn_fc_params params = {
      .input_offset = -zero_point_of(input),
      .output_offset = zero_point_of(output),
      .activation = activation_of(call),
  };
  if (dense.family == S8_BY_S8) {
    cmsis_nn_quant_params quant = {dense.quant.multiplier, dense.quant.shift, per_channel};
    cmsis_nn_context sums = scratch_context(arm_fully_connected_s8_get_buffer_size(&filter));
#ifdef ARM_MATH_MVEI
    /* The Helium kernel starts from these sums, and not from the bias. */
    arm_vector_sum_s8(sums.buf, depth, units, dense.weights, params.input_offset, 0, dense.bias->data);
#endif
    return finished(call, arm_fully_connected_wrapper_s8(&sums, &params, &quant, &in, input->data, &filter,
                                                         dense.weights, &dense.bias_dims, dense.bias->data, &out,
                                                         output->data));
  }
  cmsis_nn_per_tensor_quant_params quant = {dense.quant.multiplier[0], dense.quant.shift[0]};
  if (dense.family == S8_BY_S4) {
    cmsis_nn_context none = scratch_context(0);
    return finished(call, arm_fully_connected_s4(&none, &params, &quant, &in, input->data, &filter, dense.weights,
                                                 &dense.bias_dims, dense.bias->data, &out, output->data));
  }
  cmsis_nn_context context = scratch_context(arm_fully_connected_s16_get_buffer_size(&filter));
  return finished(call, arm_fully_connected_s16(&context, &params, &quant, &in, input->data, &filter, dense.weights,
                                                &dense.bias_dims, dense.bias->data, &out, output->data));
}

/* A stack of matrices, each of dims.w rows and dims.c columns. */
typedef struct {
  cmsis_nn_dims dims;
  const void *data;
} matrices;

static matrices matrices_of(const opgold_tensor *tensor, bool transpose) {
  cmsis_nn_dims dims = dims_of(tensor);
  if (!transpose) return (matrices){dims, tensor->data};
  size_t width = opgold_width(tensor->type), rows = (size_t)dims.w, columns = (size_t)dims.c;
  char *transposed = scratch(tensor->bytes);
  for (size_t i = 0; i < opgold_elements(tensor); i++) {
    size_t matrix = i / (rows * columns), row = i / columns % rows, column = i % columns;
    memcpy(transposed + ((matrix * columns + column) * rows + row) * width, (const char *)tensor->data + i * width,
           width);
  }
  return (matrices){{dims.n, dims.h, dims.c, dims.w}, transposed};
}

int32_t run_batch_matmul(opgold_call *call) {
  const opgold_tensor *x = input_at(call, 0), *y = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(x->rank >= 2 && x->rank <= 4 && y->rank >= 2 && y->rank <= 4, "ranks 2 to 4 only");
  REQUIRE(y->type == x->type && output->type == x->type && y->quant.count == 1, "one type, quantized per tensor");
  REQUIRE(x->type == OPGOLD_INT8 || (is_symmetric(x) && is_symmetric(y) && is_symmetric(output)),
          "an int16 zero point must be 0");
  /* The kernels ignore the adjoint flags, and want the depth last in both operands. */
  matrices left = matrices_of(x, opgold_attr_int(call, "adj_x"));
  matrices right = matrices_of(y, !opgold_attr_int(call, "adj_y"));
  REQUIRE(left.dims.c == right.dims.c, "the depths differ");
  int32_t shape[] = {broadcast_size(left.dims.n, right.dims.n), broadcast_size(left.dims.h, right.dims.h), left.dims.w,
                     right.dims.w};
  REQUIRE(shape[0] && shape[1], "the batches do not broadcast");

  int32_t rank = x->rank > y->rank ? x->rank : y->rank;
  SET_SHAPE(rank, shape + 4 - rank);
  cmsis_nn_dims out = dims_of(output);
  cmsis_nn_bmm_params params = {
      .fc_params = {-zero_point_of(x), -zero_point_of(y), zero_point_of(output), activation_of(call)},
  };
  /* TFLite rounds this product of scales to float32. */
  opgold_multiplier found = opgold_multiplier_of((float)(scale_of(x) * scale_of(y)) / scale_of(output));
  cmsis_nn_per_tensor_quant_params quant = {found.mantissa, found.shift};
  if (x->type == OPGOLD_INT8) {
    cmsis_nn_context sums = scratch_context(arm_fully_connected_s8_get_buffer_size(&out));
    return finished(call, arm_batch_matmul_s8(&sums, &params, &quant, &left.dims, left.data, &right.dims, right.data,
                                              &out, output->data));
  }
  cmsis_nn_context none = scratch_context(0);
  return finished(call, arm_batch_matmul_s16(&none, &params, &quant, &left.dims, left.data, &right.dims, right.data,
                                             &out, output->data));
}
