/* SOFTMAX, and the tables of its int16 kernel. */
#include <math.h>

#include "adapter.h"

enum { TABLE_STEPS = 512, EXP_TABLE_REACH = 10 };

static float one_over_one_plus(float x) { return 1 / (1 + x); }

/* Q0.15 samples, each moved to share the error of interpolation with the midpoint that follows it. In float32, as
 * TFLite Micro has them. */
static const int16_t *table_of(float (*function)(float), float from, float to) {
  int16_t *table = scratch((TABLE_STEPS + 1) * sizeof *table);
  float step = (to - from) / TABLE_STEPS;
  for (int32_t i = 0; i <= TABLE_STEPS; i++) {
    float x = from + (float)i * step, sample = roundf(32768 * function(x));
    float error = roundf((sample + 32768 * function(x + step)) / 2) - roundf(32768 * function(x + step / 2));
    table[i] = (int16_t)fminf(i < TABLE_STEPS ? sample - roundf(error / 2) : sample, INT16_MAX);
  }
  return table;
}

static bool is_quantized_as(const opgold_tensor *output, int32_t steps, int32_t zero_point) {
  return scale_of(output) == 1.0 / steps && zero_point_of(output) == zero_point;
}

int32_t run_softmax(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->rank > 0, "a scalar has no rows");
  int32_t length = input->shape[input->rank - 1], rows = (int32_t)opgold_elements(input) / length;
  REQUIRE(opgold_attr_float(call, "beta") > 0, "beta must be positive");
  opgold_softmax_scaling scaling = opgold_softmax_scaling_of(input, opgold_attr_float(call, "beta"));
  int32_t mantissa = scaling.to_exponent.mantissa, shift = scaling.to_exponent.shift;
  SET_SHAPE(input->rank, input->shape);

  if (input->type == OPGOLD_INT16) {
    REQUIRE(output->type == OPGOLD_INT16 && is_quantized_as(output, 32768, 0), "the output must be Q0.15");
    cmsis_nn_softmax_lut_s16 tables = {table_of(expf, -EXP_TABLE_REACH, 0), table_of(one_over_one_plus, 0, 1)};
    return finished(call, arm_softmax_s16(input->data, rows, length, mantissa, shift, &tables, output->data));
  }

  REQUIRE(shift >= 0, "the input's scale is too fine");
  if (output->type == OPGOLD_INT8) {
    REQUIRE(is_quantized_as(output, 256, INT8_MIN), "the output must span 0 to 1");
    arm_softmax_s8(input->data, rows, length, mantissa, shift, scaling.cut_off, output->data);
  } else {
    REQUIRE(is_quantized_as(output, 65536, INT16_MIN), "the output must span 0 to 1");
    arm_softmax_s8_s16(input->data, rows, length, mantissa, shift, scaling.cut_off, output->data);
  }
  return OPGOLD_OK;
}
