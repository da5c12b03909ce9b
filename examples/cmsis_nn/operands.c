/* From opgold's tensors and options to CMSIS-NN's terms, and its status back. */
#include "adapter.h"

const opgold_tensor *input_at(const opgold_call *call, int32_t index) {
  static const opgold_tensor omitted = {.type = OPGOLD_OMITTED};
  return index < call->input_count && call->inputs[index].type != OPGOLD_OMITTED ? &call->inputs[index] : &omitted;
}

cmsis_nn_dims dims_from(const int32_t sizes[4]) { return (cmsis_nn_dims){sizes[0], sizes[1], sizes[2], sizes[3]}; }

cmsis_nn_dims dims_of(const opgold_tensor *tensor) {
  int32_t sizes[4] = {1, 1, 1, 1};
  for (int32_t d = 0; d < tensor->rank; d++) sizes[4 - tensor->rank + d] = tensor->shape[d];
  return dims_from(sizes);
}

int64_t integer_at(const opgold_tensor *tensor, size_t index) {
  switch (tensor->type) {
    case OPGOLD_INT8: return ((const int8_t *)tensor->data)[index];
    case OPGOLD_INT16: return ((const int16_t *)tensor->data)[index];
    case OPGOLD_INT32: return ((const int32_t *)tensor->data)[index];
    default: return ((const int64_t *)tensor->data)[index];
  }
}

double scale_of(const opgold_tensor *tensor) { return tensor->quant.count ? tensor->quant.scales[0] : 1; }

int32_t zero_point_of(const opgold_tensor *tensor) {
  return tensor->quant.count ? (int32_t)tensor->quant.zero_points[0] : 0;
}

bool is_symmetric(const opgold_tensor *tensor) {
  for (int32_t i = 0; i < tensor->quant.count; i++)
    if (tensor->quant.zero_points[i] != 0) return false;
  return true;
}

bool same_quantization(const opgold_tensor *a, const opgold_tensor *b) {
  return a->type == b->type && a->quant.count <= 1 && b->quant.count <= 1 && scale_of(a) == scale_of(b) &&
         zero_point_of(a) == zero_point_of(b);
}

int32_t broadcast_size(int32_t a, int32_t b) { return a == 1 ? b : b == 1 || b == a ? a : 0; }

cmsis_nn_activation activation_of(const opgold_call *call) {
  opgold_range range = opgold_activation_range(opgold_attr_text(call, "fused_activation_function"), &call->outputs[0]);
  return (cmsis_nn_activation){range.low, range.high};
}

int32_t finished(opgold_call *call, arm_cmsis_nn_status status) {
  if (status == ARM_CMSIS_NN_SUCCESS) return OPGOLD_OK;
  /* Not a refusal: the case has passed the adapter's checks, so a model with this layer would fail at run time. */
  call->message = status == ARM_CMSIS_NN_ARG_ERROR       ? "ARM_CMSIS_NN_ARG_ERROR"
                  : status == ARM_CMSIS_NN_NO_IMPL_ERROR ? "ARM_CMSIS_NN_NO_IMPL_ERROR"
                                                         : "ARM_CMSIS_NN_FAILURE";
  return OPGOLD_ERROR;
}
