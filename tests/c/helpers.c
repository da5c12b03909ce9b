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
