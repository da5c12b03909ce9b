/* A float ADD of equal shapes that works in scratch and keeps state. FAULT picks a mistake. */
#include "opgold.h"

enum { NONE, OVERRUN, UNDERRUN, UNCLEARED, STALE, GREEDY };

static struct {
  int32_t calls;
  float first;
} kept;

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION | OPGOLD_TAKES_CALLS; }

int32_t opgold_run(opgold_call *call) {
  size_t bytes = call->outputs[0].bytes;
  const float *x = call->inputs[0].data, *y = call->inputs[1].data;
  float *sums = opgold_scratch(call, FAULT == GREEDY ? (size_t)-1 : bytes);
  if (!sums) return opgold_refuse(call, "no scratch");
  if (!call->state) {
    kept.calls = 0;
    kept.first = x[0];
    call->state = &kept;
  }
  if (kept.calls++ != call->call_index || call->call_index >= call->call_count || (uintptr_t)sums % 16)
    return OPGOLD_ERROR;
  if (FAULT != UNCLEARED) memset(sums, 0, bytes);
  for (size_t i = 0; i < bytes / 4; i++) sums[i] += (FAULT == STALE && !i ? kept.first : x[i]) + y[i];
  if (FAULT == OVERRUN) ((char *)sums)[bytes] = 0;
  if (FAULT == UNDERRUN) ((char *)sums)[-1] = 0;
  memcpy(call->outputs[0].data, sums, bytes);
  return OPGOLD_OK;
}
