/* GATHER, SPLIT and int8 ADD behind opgold.h.
 *
 *   cc -shared -fPIC -I"$(opgold --include-dir)" kernel.c -o libkernel.so
 *   opgold check --backend lib:libkernel.so --op GATHER --op SPLIT --op ADD
 *
 * -DBROKEN plants one mistake in each op.
 */
#include "opgold.h"

#ifdef BROKEN
enum { broken = 1 };
#else
enum { broken = 0 };
#endif

static size_t product(const opgold_tensor *tensor, int32_t from, int32_t to) {
  size_t count = 1;
  while (from < to) count *= (size_t)tensor->shape[from++];
  return count;
}

static int64_t index_at(const opgold_tensor *indices, size_t at) {
  if (indices->type == OPGOLD_INT16) return ((const int16_t *)indices->data)[at];
  if (indices->type == OPGOLD_INT32) return ((const int32_t *)indices->data)[at];
  return ((const int64_t *)indices->data)[at];
}

static int32_t gather_strings(opgold_call *call) {
  const opgold_tensor *params = &call->inputs[0], *indices = &call->inputs[1];
  const int32_t *from = (const int32_t *)params->data + 1;
  int32_t count = (int32_t)opgold_elements(indices), *to = (int32_t *)call->outputs[0].data + 1;
  to[-1] = count;
  to[0] = 4 * (count + 2);
  for (int32_t i = 0; i < count; i++) {
    int64_t index = index_at(indices, (size_t)i);
    int32_t length = from[index + 1] - from[index];
    memcpy((char *)call->outputs[0].data + to[i], (const char *)params->data + from[index], (size_t)length);
    to[i + 1] = to[i] + length;
  }
  return OPGOLD_OK;
}

static int32_t gather(opgold_call *call) {
  const opgold_tensor *params = &call->inputs[0], *indices = &call->inputs[1];
  int32_t axis = opgold_attr_int(call, "axis"), batch_dims = opgold_attr_int(call, "batch_dims");
  int32_t shape[2 * OPGOLD_MAX_RANK], rank = 0;
  if (axis < 0) axis += params->rank;
  if (batch_dims < 0) batch_dims += indices->rank;
  if (axis < 0 || axis >= params->rank) return opgold_refuse(call, "no such axis");
  if (batch_dims < 0 || batch_dims > indices->rank || batch_dims > axis) return opgold_refuse(call, "bad batch_dims");
  for (int32_t d = 0; d < batch_dims; d++)
    if (params->shape[d] != indices->shape[d]) return opgold_refuse(call, "the batches differ");
  for (size_t i = 0; i < opgold_elements(indices); i++)
    if (index_at(indices, i) < 0 || index_at(indices, i) >= params->shape[axis])
      return opgold_refuse(call, "an index is out of range");

  for (int32_t d = 0; d < axis; d++) shape[rank++] = params->shape[d];
  for (int32_t d = batch_dims; d < indices->rank; d++) shape[rank++] = indices->shape[d];
  for (int32_t d = axis + 1; d < params->rank; d++) shape[rank++] = params->shape[d];
  if (!opgold_set_shape(&call->outputs[0], rank, shape)) return OPGOLD_OK;
  if (params->type == OPGOLD_STRING)
    return params->rank == 1 ? gather_strings(call) : opgold_refuse(call, "strings come from a vector only");

  size_t rows = product(params, 0, axis), rows_a_batch = product(params, batch_dims, axis);
  size_t picks = product(indices, batch_dims, indices->rank);
  size_t slice = product(params, axis + 1, params->rank) * opgold_width(params->type);
  char *to = call->outputs[0].data;
  for (size_t row = 0; row < rows; row++) {
    size_t batch = broken ? 0 : row / rows_a_batch; /* The mistake: every batch uses the first one's indices. */
    const char *from = (const char *)params->data + row * (size_t)params->shape[axis] * slice;
    for (size_t pick = 0; pick < picks; pick++, to += slice)
      memcpy(to, from + (size_t)index_at(indices, batch * picks + pick) * slice, slice);
  }
  return OPGOLD_OK;
}

static int32_t split(opgold_call *call) {
  const opgold_tensor *input = &call->inputs[1];
  int32_t axis = *(const int32_t *)call->inputs[0].data, parts = call->output_count, shape[OPGOLD_MAX_RANK];
  if (axis < 0) axis += input->rank;
  if (axis < 0 || axis >= input->rank) return opgold_refuse(call, "no such axis");
  if (input->shape[axis] % parts) return opgold_refuse(call, "the parts are not equal");

  memcpy(shape, input->shape, sizeof shape);
  shape[axis] /= parts;
  for (int32_t part = 0; part < parts; part++)
    if (!opgold_set_shape(&call->outputs[part], input->rank, shape)) return OPGOLD_OK;

  size_t run = product(&call->outputs[0], axis, input->rank) * opgold_width(input->type);
  size_t copied = broken ? (run + 3) / 4 * 4 : run; /* The mistake: it copies whole words. */
  const char *from = input->data;
  for (size_t row = 0; row < product(input, 0, axis); row++)
    for (int32_t part = 0; part < parts; part++, from += run)
      memcpy((char *)call->outputs[part].data + row * run, from, copied);
  return OPGOLD_OK;
}

/* For multipliers below 1. It rounds twice, as TFLite does: halves upwards, then halves away from zero. */
static int32_t scaled(int32_t value, opgold_multiplier multiplier) {
  int64_t high = ((int64_t)value * multiplier.mantissa + (1 << 30)) >> 31;
  int64_t step = (int64_t)1 << -multiplier.shift;
  int64_t half = broken ? 0 : step / 2; /* The mistake: it truncates. */
  return (int32_t)((high < 0 ? high - half : high + half) / step);
}

static size_t broadcast_from(const opgold_tensor *operand, const opgold_tensor *output, size_t element) {
  size_t source = 0, stride = 1;
  for (int32_t back = 1; back <= operand->rank; back++) {
    size_t own = (size_t)operand->shape[operand->rank - back], full = (size_t)output->shape[output->rank - back];
    source += element % full % own * stride;
    stride *= own;
    element /= full;
  }
  return source;
}

/* It takes the output's shape on trust, as a kernel may. */
static int32_t add(opgold_call *call) {
  const opgold_tensor *x = &call->inputs[0], *y = &call->inputs[1];
  opgold_tensor *output = &call->outputs[0];
  if (x->type != OPGOLD_INT8 || !x->quant.count) return opgold_refuse(call, "quantized int8 only");
  for (int32_t back = 1; back <= x->rank && back <= y->rank; back++) {
    int32_t a = x->shape[x->rank - back], b = y->shape[y->rank - back];
    if (a != b && a != 1 && b != 1) return opgold_refuse(call, "the shapes do not broadcast");
  }

  /* The operands meet on a common scale, with 20 more bits. */
  const int32_t refinement = 1 << 20;
  double x_scale = x->quant.scales[0], y_scale = y->quant.scales[0];
  double common = 2 * (x_scale > y_scale ? x_scale : y_scale);
  opgold_multiplier from_x = opgold_multiplier_of(x_scale / common), from_y = opgold_multiplier_of(y_scale / common);
  opgold_multiplier to_output = opgold_multiplier_of(common / refinement / output->quant.scales[0]);
  opgold_range range = opgold_activation_range(opgold_attr_text(call, "fused_activation_function"), output);
  if (to_output.shift > 0) return opgold_refuse(call, "the output's scale is too fine");

  for (size_t i = 0; i < opgold_elements(output); i++) {
    int32_t a = ((const int8_t *)x->data)[broadcast_from(x, output, i)] - (int32_t)x->quant.zero_points[0];
    int32_t b = ((const int8_t *)y->data)[broadcast_from(y, output, i)] - (int32_t)y->quant.zero_points[0];
    int32_t sum = scaled(a * refinement, from_x) + scaled(b * refinement, from_y);
    int32_t code = scaled(sum, to_output) + (int32_t)output->quant.zero_points[0];
    ((int8_t *)output->data)[i] = (int8_t)(code < range.low ? range.low : code > range.high ? range.high : code);
  }
  return OPGOLD_OK;
}

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION; }

int32_t opgold_run(opgold_call *call) {
  if (strcmp(call->op, "GATHER") == 0) return gather(call);
  if (strcmp(call->op, "SPLIT") == 0) return split(call);
  if (strcmp(call->op, "ADD") == 0) return add(call);
  return opgold_refuse(call, "no kernel for this op");
}
