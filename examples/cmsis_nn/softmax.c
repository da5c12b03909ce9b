/* SOFTMAX, and the tables of its int16 kernel. */
#include <math.h>

#include "adapter.h"

enum { TABLE_STEPS = 512, EXP_TABLE_REACH = 10 };

static double one_over_one_plus(double x) { return 1 / (1 + x); }

/* Q0.15 samples, each moved to share the error of interpolation with the midpoint that follows it. */
static const int16_t *table_of(double (*function)(double), double from, double to) {
  int16_t *table = scratch((TABLE_STEPS + 1) * sizeof *table);
  double step = (to - from) / TABLE_STEPS;
  for (int32_t i = 0; i <= TABLE_STEPS; i++) {
    double x = from + i * step, sample = round(32768 * function(x));
    double error = round((sample + 32768 * function(x + step)) / 2) - round(32768 * function(x + step / 2));
    table[i] = (int16_t)fmin(i < TABLE_STEPS ? sample - round(error / 2) : sample, INT16_MAX);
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
  double scale = opgold_attr_float(call, "beta") * scale_of(input);
  REQUIRE(scale > 0, "beta must be positive");
  SET_SHAPE(input->rank, input->shape);

  if (input->type == OPGOLD_INT16) {
    REQUIRE(output->type == OPGOLD_INT16 && is_quantized_as(output, 32768, 0), "the output must be Q0.15");
    opgold_multiplier to_table = opgold_multiplier_of(scale / (EXP_TABLE_REACH / 65535.0));
    cmsis_nn_softmax_lut_s16 tables = {table_of(exp, -EXP_TABLE_REACH, 0), table_of(one_over_one_plus, 0, 1)};
    return finished(call, arm_softmax_s16(input->data, rows, length, to_table.mantissa, to_table.shift, &tables,
                                          output->data));
  }

  /* The kernels take exponents in Q5.26, and skip the codes that are too far below the row's greatest for that. */
  opgold_multiplier to_exponent = opgold_multiplier_of(fmin(ldexp(scale, 26), INT32_MAX));
  REQUIRE(to_exponent.shift >= 0, "the input's scale is too fine");
  int32_t least_gap = -(int32_t)ldexp(31, 26 - to_exponent.shift);
  if (output->type == OPGOLD_INT8) {
    REQUIRE(is_quantized_as(output, 256, INT8_MIN), "the output must span 0 to 1");
    arm_softmax_s8(input->data, rows, length, to_exponent.mantissa, to_exponent.shift, least_gap, output->data);
  } else {
    REQUIRE(is_quantized_as(output, 65536, INT16_MIN), "the output must span 0 to 1");
    arm_softmax_s8_s16(input->data, rows, length, to_exponent.mantissa, to_exponent.shift, least_gap, output->data);
  }
  return OPGOLD_OK;
}
