/* What a runtime prepares once for a layer with weights, which are always the second input. */
#include "adapter.h"

static const int8_t *packed_int4(const opgold_tensor *weights) {
  int8_t *packed = scratch((opgold_elements(weights) + 1) / 2);
  opgold_pack_int4(weights, packed);
  return packed;
}

static cmsis_nn_per_channel_quant_params multipliers_of(const opgold_tensor *input, const opgold_tensor *weights,
                                                        const opgold_tensor *output, int32_t channels) {
  size_t bytes = (size_t)channels * sizeof(int32_t);
  cmsis_nn_per_channel_quant_params quant = {scratch(bytes), scratch(bytes)};
  for (int32_t c = 0; c < channels; c++) {
    double weights_scale = weights->quant.scales[weights->quant.count > 1 ? c : 0];
    opgold_multiplier found = opgold_multiplier_of(scale_of(input) * weights_scale / scale_of(output));
    quant.multiplier[c] = found.mantissa;
    quant.shift[c] = found.shift;
  }
  return quant;
}

const char *prepare_layer(const opgold_call *call, const opgold_tensor *input, const opgold_tensor *bias,
                          int32_t channels, layer *prepared) {
  const opgold_tensor *weights = input_at(call, 1), *output = &call->outputs[0];
  bool wide = input->type == OPGOLD_INT16, int4 = weights->type == OPGOLD_INT4;
  if (output->type != input->type) return "the output's type must be the input's";
  if (weights->type != OPGOLD_INT8 && (!int4 || wide)) return "the weights must be int8, or int4 with int8 data";
  if (weights->quant.count != 1 && weights->quant.count != channels) return "one scale, or one for each channel";
  if (!is_symmetric(weights)) return "the weights' zero point must be 0";
  if (wide && !(is_symmetric(input) && is_symmetric(output))) return "an int16 zero point must be 0";
  if (bias->data && opgold_elements(bias) != (size_t)channels) return "the bias has the wrong length";
  if (bias->data && bias->type != OPGOLD_INT32 && !(wide && bias->type == OPGOLD_INT64)) return "no such bias type";
  *prepared = (layer){
      .family = wide ? S16_BY_S8 : int4 ? S8_BY_S4 : S8_BY_S8,
      .weights = int4 ? packed_int4(weights) : weights->data,
      .bias = bias,
      .bias_dims = {1, 1, 1, channels},
      .quant = multipliers_of(input, weights, output, channels),
  };
  return NULL;
}
