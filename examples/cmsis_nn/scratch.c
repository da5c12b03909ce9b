/* Working memory of exactly the size that a kernel asks for, so that using more shows. */
#include <setjmp.h>

#include "adapter.h"

static opgold_call *current;
static jmp_buf no_room;

int32_t with_scratch(int32_t (*run)(opgold_call *call), opgold_call *call) {
  current = call;
  if (setjmp(no_room)) return opgold_refuse(current, "there is no room for its scratch");
  return run(current);
}

void *scratch(size_t bytes) {
  if (bytes == 0) return NULL;
  void *block = opgold_scratch(current, bytes);
  if (!block) longjmp(no_room, 1);
  return block;
}

cmsis_nn_context scratch_context(int32_t bytes) { return (cmsis_nn_context){scratch((size_t)bytes), bytes}; }
