/* CONV_2D, DEPTHWISE_CONV_2D and TRANSPOSE_CONV. */
#include "adapter.h"

int32_t run_conv_2d(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *weights = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->rank == 4 && weights->rank == 4, "the input and the weights must have rank 4");
  cmsis_nn_dims in = dims_of(input), filter = dims_of(weights);
  REQUIRE(in.c % filter.c == 0 && filter.n % (in.c / filter.c) == 0, "the channels do not make whole groups");
  window sliding = window_of(call, in, filter);
  REQUIRE(has_positions(sliding), "the window has no positions");
  layer conv;
  const char *unfit = prepare_layer(call, input, input_at(call, 2), filter.n, &conv);
  REQUIRE(!unfit, unfit);
  REQUIRE(in.c == filter.c || conv.family == S8_BY_S8, "groups need int8 data and weights");

  int32_t shape[] = {in.n, sliding.positions.h, sliding.positions.w, filter.n};
  SET_SHAPE(4, shape);
  cmsis_nn_dims out = dims_of(output);
  cmsis_nn_conv_params params = {
      .input_offset = -zero_point_of(input),
      .output_offset = zero_point_of(output),
      .stride = sliding.stride,
      .padding = sliding.padding,
      .dilation = sliding.dilation,
      .activation = activation_of(call),
  };
  if (conv.family == S8_BY_S4) {
    cmsis_nn_context context = scratch_context(arm_convolve_wrapper_s4_get_buffer_size(&params, &in, &filter, &out));
    return finished(call, arm_convolve_wrapper_s4(&context, &params, &conv.quant, &in, input->data, &filter,
                                                  conv.weights, &conv.bias_dims, conv.bias->data, &out, output->data));
  }
  if (conv.family == S8_BY_S8) {
    cmsis_nn_context context = scratch_context(arm_convolve_wrapper_s8_get_buffer_size(&params, &in, &filter, &out));
    return finished(call, arm_convolve_wrapper_s8(&context, &params, &conv.quant, &in, input->data, &filter,
                                                  conv.weights, &conv.bias_dims, conv.bias->data, &out, output->data));
  }
  cmsis_nn_bias_data bias = {conv.bias->data, conv.bias->type == OPGOLD_INT32};
  cmsis_nn_context context = scratch_context(arm_convolve_wrapper_s16_get_buffer_size(&params, &in, &filter, &out));
  return finished(call, arm_convolve_wrapper_s16(&context, &params, &conv.quant, &in, input->data, &filter,
                                                 conv.weights, &conv.bias_dims, &bias, &out, output->data));
}

int32_t run_depthwise_conv_2d(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *weights = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->rank == 4 && weights->rank == 4, "the input and the weights must have rank 4");
  cmsis_nn_dims in = dims_of(input), filter = dims_of(weights);
  REQUIRE(filter.n == 1 && filter.c % in.c == 0, "the weights do not fit the input's channels");
  window sliding = window_of(call, in, filter);
  REQUIRE(has_positions(sliding), "the window has no positions");
  layer conv;
  const char *unfit = prepare_layer(call, input, input_at(call, 2), filter.c, &conv);
  REQUIRE(!unfit, unfit);
  REQUIRE(conv.family != S16_BY_S8 || conv.bias->type != OPGOLD_INT32, "int16 data needs an int64 bias");

  int32_t shape[] = {in.n, sliding.positions.h, sliding.positions.w, filter.c};
  SET_SHAPE(4, shape);
  cmsis_nn_dims out = dims_of(output);
  cmsis_nn_dw_conv_params params = {
      .input_offset = -zero_point_of(input),
      .output_offset = zero_point_of(output),
      .ch_mult = filter.c / in.c, /* The option depth_multiplier may be stale. */
      .stride = sliding.stride,
      .padding = sliding.padding,
      .dilation = sliding.dilation,
      .activation = activation_of(call),
  };
  if (conv.family == S8_BY_S4) {
    cmsis_nn_context context =
        scratch_context(arm_depthwise_conv_wrapper_s4_get_buffer_size(&params, &in, &filter, &out));
    return finished(call, arm_depthwise_conv_wrapper_s4(&context, &params, &conv.quant, &in, input->data, &filter,
                                                        conv.weights, &conv.bias_dims, conv.bias->data, &out,
                                                        output->data));
  }
  if (conv.family == S8_BY_S8) {
    cmsis_nn_context context =
        scratch_context(arm_depthwise_conv_wrapper_s8_get_buffer_size(&params, &in, &filter, &out));
    return finished(call, arm_depthwise_conv_wrapper_s8(&context, &params, &conv.quant, &in, input->data, &filter,
                                                        conv.weights, &conv.bias_dims, conv.bias->data, &out,
                                                        output->data));
  }
  cmsis_nn_context context =
      scratch_context(arm_depthwise_conv_wrapper_s16_get_buffer_size(&params, &in, &filter, &out));
  return finished(call, arm_depthwise_conv_wrapper_s16(&context, &params, &conv.quant, &in, input->data, &filter,
                                                       conv.weights, &conv.bias_dims, conv.bias->data, &out,
                                                       output->data));
}

int32_t run_transpose_conv(opgold_call *call) {
  const opgold_tensor *sizes = input_at(call, 0), *weights = input_at(call, 1), *input = input_at(call, 2);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->rank == 4 && weights->rank == 4, "the input and the weights must have rank 4");
  REQUIRE(sizes->type == OPGOLD_INT32 && opgold_elements(sizes) == 4, "the output's shape must be four int32s");
  const int32_t *shape = sizes->data;
  cmsis_nn_dims in = dims_of(input), filter = dims_of(weights), out = dims_from(shape);
  REQUIRE(out.n == in.n && out.c == filter.n && in.c == filter.c, "the batches or the channels differ");
  /* The window slides over the output, with a position for each pixel of the input. */
  window sliding = window_of(call, out, filter);
  REQUIRE(sliding.positions.h == in.h && sliding.positions.w == in.w, "the output's shape does not fit the input");
  layer conv;
  const char *unfit = prepare_layer(call, input, input_at(call, 3), filter.n, &conv);
  REQUIRE(!unfit, unfit);
  REQUIRE(conv.family == S8_BY_S8, "int8 data and weights only");

  SET_SHAPE(4, shape);
  cmsis_nn_transpose_conv_params params = {
      .input_offset = -zero_point_of(input),
      .output_offset = zero_point_of(output),
      .stride = sliding.stride,
      .padding = sliding.padding,
      .dilation = sliding.dilation,
      .activation = activation_of(call),
  };
  cmsis_nn_context context = scratch_context(arm_transpose_conv_s8_get_buffer_size(&params, &in, &filter, &out));
  cmsis_nn_context reversed =
      scratch_context(arm_transpose_conv_s8_get_reverse_conv_buffer_size(&params, &in, &filter));
  return finished(call, arm_transpose_conv_wrapper_s8(&context, &reversed, &params, &conv.quant, &in, input->data,
                                                      &filter, conv.weights, &conv.bias_dims, conv.bias->data, &out,
                                                      output->data));
}
