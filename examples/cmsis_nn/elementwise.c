/* ADD, MUL, MAXIMUM and MINIMUM. */
#include "adapter.h"

/* The reason to refuse an ADD or a MUL, or NULL. */
static const char *unfit_for_arithmetic(const opgold_tensor *x, const opgold_tensor *y, const opgold_tensor *output) {
  if (y->type != x->type || output->type != x->type || y->quant.count != 1) return "one type, quantized per tensor";
  if (x->type == OPGOLD_INT16 && !(is_symmetric(x) && is_symmetric(y) && is_symmetric(output)))
    return "an int16 zero point must be 0";
  for (int32_t back = 1; back <= x->rank || back <= y->rank; back++)
    if ((back <= x->rank ? x->shape[x->rank - back] : 1) != (back <= y->rank ? y->shape[y->rank - back] : 1))
      return "the kernels do not broadcast";
  return NULL;
}

static const opgold_tensor *of_higher_rank(const opgold_tensor *x, const opgold_tensor *y) {
  return x->rank > y->rank ? x : y;
}

int32_t run_add(opgold_call *call) {
  const opgold_tensor *x = input_at(call, 0), *y = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  const char *unfit = unfit_for_arithmetic(x, y, output);
  REQUIRE(!unfit, unfit);
  SET_SHAPE(of_higher_rank(x, y)->rank, of_higher_rank(x, y)->shape);

  opgold_add_scaling scaling = opgold_add_scaling_of(x, y, output);
  opgold_multiplier from_x = scaling.from_x, from_y = scaling.from_y, to_output = scaling.to_output;
  int32_t extra_bits = scaling.extra_bits, count = (int32_t)opgold_elements(x);
  cmsis_nn_activation range = activation_of(call);
  if (x->type == OPGOLD_INT8)
    return finished(call, arm_elementwise_add_s8(x->data, y->data, -zero_point_of(x), from_x.mantissa, from_x.shift,
                                                 -zero_point_of(y), from_y.mantissa, from_y.shift, extra_bits,
                                                 output->data, zero_point_of(output), to_output.mantissa,
                                                 to_output.shift, range.min, range.max, count));
  return finished(call, arm_elementwise_add_s16(x->data, y->data, 0, from_x.mantissa, from_x.shift, 0, from_y.mantissa,
                                                from_y.shift, extra_bits, output->data, 0, to_output.mantissa,
                                                to_output.shift, range.min, range.max, count));
}

int32_t run_mul(opgold_call *call) {
  const opgold_tensor *x = input_at(call, 0), *y = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  const char *unfit = unfit_for_arithmetic(x, y, output);
  REQUIRE(!unfit, unfit);
  SET_SHAPE(of_higher_rank(x, y)->rank, of_higher_rank(x, y)->shape);

  int32_t count = (int32_t)opgold_elements(x);
  opgold_multiplier to_output = opgold_multiplier_of(scale_of(x) * scale_of(y) / scale_of(output));
  cmsis_nn_activation range = activation_of(call);
  if (x->type == OPGOLD_INT8)
    return finished(call, arm_elementwise_mul_s8(x->data, y->data, -zero_point_of(x), -zero_point_of(y), output->data,
                                                 zero_point_of(output), to_output.mantissa, to_output.shift, range.min,
                                                 range.max, count));
  return finished(call, arm_elementwise_mul_s16(x->data, y->data, 0, 0, output->data, 0, to_output.mantissa,
                                                to_output.shift, range.min, range.max, count));
}

static int32_t run_extremum(opgold_call *call, bool greatest) {
  const opgold_tensor *x = input_at(call, 0), *y = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(x->type == OPGOLD_INT8 && x->rank <= 4 && y->rank <= 4, "int8 of rank 4 or less only");
  REQUIRE(same_quantization(x, y) && same_quantization(x, output), "all three must be quantized alike");
  cmsis_nn_dims a = dims_of(x), b = dims_of(y);
  int32_t shape[] = {broadcast_size(a.n, b.n), broadcast_size(a.h, b.h), broadcast_size(a.w, b.w),
                     broadcast_size(a.c, b.c)};
  REQUIRE(shape[0] && shape[1] && shape[2] && shape[3], "the shapes do not broadcast");

  int32_t rank = of_higher_rank(x, y)->rank;
  SET_SHAPE(rank, shape + 4 - rank);
  cmsis_nn_dims out = dims_of(output);
  cmsis_nn_context none = scratch_context(0);
  return finished(call, greatest ? arm_maximum_s8(&none, x->data, &a, y->data, &b, output->data, &out)
                                 : arm_minimum_s8(&none, x->data, &a, y->data, &b, output->data, &out));
}

int32_t run_maximum(opgold_call *call) { return run_extremum(call, true); }

int32_t run_minimum(opgold_call *call) { return run_extremum(call, false); }
