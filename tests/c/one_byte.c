/* A kernel that writes one byte all over its outputs. */
#include "opgold.h"

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION; }

int32_t opgold_run(opgold_call *call) {
  for (int32_t i = 0; i < call->output_count; i++) memset(call->outputs[i].data, 0xC1, call->outputs[i].bytes);
  return OPGOLD_OK;
}
