/* Working memory of exactly the size that a kernel asks for, so that using more shows. */
#include <stdlib.h>

#include "adapter.h"

static opgold_call *current;

void take_scratch_from(opgold_call *call) { current = call; }

void *scratch(size_t bytes) {
  if (bytes == 0) return NULL;
  void *block = opgold_scratch(current, bytes);
  if (!block) abort();
  return block;
}

cmsis_nn_context scratch_context(int32_t bytes) { return (cmsis_nn_context){scratch((size_t)bytes), bytes}; }
