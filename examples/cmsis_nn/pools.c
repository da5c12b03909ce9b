/* AVERAGE_POOL_2D and MAX_POOL_2D. */
#include "adapter.h"

static int32_t run_pool(opgold_call *call, bool average) {
  const opgold_tensor *input = input_at(call, 0);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->rank == 4, "the input must have rank 4");
  REQUIRE(same_quantization(input, output), "the output must be quantized as the input");
  cmsis_nn_dims in = dims_of(input);
  cmsis_nn_dims filter = {1, opgold_attr_int(call, "filter_height"), opgold_attr_int(call, "filter_width"), 1};
  window sliding = window_of(call, in, filter);
  REQUIRE(has_positions(sliding), "the window has no positions");

  int32_t shape[] = {in.n, sliding.positions.h, sliding.positions.w, in.c};
  SET_SHAPE(4, shape);
  cmsis_nn_dims out = dims_of(output);
  cmsis_nn_pool_params params = {sliding.stride, sliding.padding, activation_of(call)};
  bool wide = input->type == OPGOLD_INT16;
  if (average) {
    cmsis_nn_context sums = scratch_context(wide ? arm_avgpool_s16_get_buffer_size(out.w, in.c)
                                                 : arm_avgpool_s8_get_buffer_size(out.w, in.c));
    return finished(call, wide ? arm_avgpool_s16(&sums, &params, &in, input->data, &filter, &out, output->data)
                               : arm_avgpool_s8(&sums, &params, &in, input->data, &filter, &out, output->data));
  }
  cmsis_nn_context none = scratch_context(0);
  return finished(call, wide ? arm_max_pool_s16(&none, &params, &in, input->data, &filter, &out, output->data)
                             : arm_max_pool_s8(&none, &params, &in, input->data, &filter, &out, output->data));
}

int32_t run_average_pool_2d(opgold_call *call) { return run_pool(call, true); }

int32_t run_max_pool_2d(opgold_call *call) { return run_pool(call, false); }
