/* The geometry that convolutions and pools share. */
#include "adapter.h"

static int32_t dilation_of(const opgold_call *call, const char *name) {
  return opgold_find_attr(call, name) ? opgold_attr_int(call, name) : 1;
}

window window_of(const opgold_call *call, cmsis_nn_dims image, cmsis_nn_dims filter) {
  window found = {
      .stride = {.w = opgold_attr_int(call, "stride_w"), .h = opgold_attr_int(call, "stride_h")},
      .dilation = {.w = dilation_of(call, "dilation_w_factor"), .h = dilation_of(call, "dilation_h_factor")},
  };
  if (found.stride.w < 1 || found.stride.h < 1 || found.dilation.w < 1 || found.dilation.h < 1) return found;
  if (filter.w < 1 || filter.h < 1) return found;
  const char *padding = opgold_attr_text(call, "padding");
  opgold_padding across = opgold_padding_of(padding, image.w, filter.w, found.stride.w, found.dilation.w);
  opgold_padding down = opgold_padding_of(padding, image.h, filter.h, found.stride.h, found.dilation.h);
  found.padding = (cmsis_nn_tile){.w = across.before, .h = down.before};
  found.positions = (cmsis_nn_tile){.w = across.size, .h = down.size};
  return found;
}

bool has_positions(window sliding) { return sliding.positions.w > 0 && sliding.positions.h > 0; }
