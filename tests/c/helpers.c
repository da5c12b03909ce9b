/* Exports the header's inline helpers, and its sizes, for ctypes. */
#include "opgold.h"

void multiplier(double real, opgold_multiplier *found) { *found = opgold_multiplier_of(real); }

void padding(const char *kind, int32_t size, int32_t kernel, int32_t stride, int32_t dilation, opgold_padding *found) {
  *found = opgold_padding_of(kind, size, kernel, stride, dilation);
}

void range(const char *activation, int32_t type, float scale, int64_t zero_point, opgold_range *found) {
  opgold_tensor output = {.type = type, .quant = {1, 0, &scale, &zero_point}};
  *found = opgold_activation_range(activation, &output);
}

int width(int32_t type) { return (int)opgold_width(type); }

const size_t sizes[] = {sizeof(opgold_quant), sizeof(opgold_tensor), sizeof(opgold_attr), sizeof(opgold_call)};

void transposed_padding(const char *kind, int32_t size, int32_t kernel, int32_t stride, opgold_padding *found) {
  *found = opgold_transposed_padding_of(kind, size, kernel, stride);
}

static opgold_tensor scaled(int32_t type, const float *scale) {
  return (opgold_tensor){.type = type, .quant = {1, 0, scale, NULL}};
}

void softmax_scaling(int32_t type, float scale, double beta, opgold_softmax_scaling *found) {
  opgold_tensor input = scaled(type, &scale);
  *found = opgold_softmax_scaling_of(&input, beta);
}

void add_scaling(int32_t type, float x_scale, float y_scale, float scale, opgold_add_scaling *found) {
  opgold_tensor x = scaled(type, &x_scale), y = scaled(type, &y_scale), output = scaled(type, &scale);
  *found = opgold_add_scaling_of(&x, &y, &output);
}

void pack_int4(void *codes, int32_t count, void *packed) {
  opgold_tensor tensor = {.rank = 1, .shape = {count}, .data = codes};
  opgold_pack_int4(&tensor, packed);
}
