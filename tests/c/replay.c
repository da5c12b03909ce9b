/* Answers from files: $ANSWERS/ID.N holds output N's rank, its shape and its bytes. */
#include <stdio.h>
#include <stdlib.h>

#include "opgold.h"

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION; }

int32_t opgold_run(opgold_call *call) {
  for (int32_t i = 0; i < call->output_count; i++) {
    char path[4096];
    int32_t head[1 + OPGOLD_MAX_RANK];
    snprintf(path, sizeof path, "%s/%s.%d", getenv("ANSWERS"), call->id, (int)i);
    FILE *file = fopen(path, "rb");
    if (!file) return opgold_refuse(call, "no answer");
    int good = fread(head, 4, 1, file) == 1 && fread(head + 1, 4, (size_t)head[0], file) == (size_t)head[0];
    if (good && opgold_set_shape(&call->outputs[i], head[0], head + 1))
      good = fread(call->outputs[i].data, 1, call->outputs[i].bytes, file) <= call->outputs[i].bytes;
    fclose(file);
    if (!good) return OPGOLD_ERROR;
  }
  return OPGOLD_OK;
}
