/* The example's kernel, but it traps where it should refuse. */
#include "opgold.h"
#define opgold_run sound_run
#include "../../examples/c_kernel/kernel.c"
#undef opgold_run

int32_t opgold_run(opgold_call *call) {
  if (sound_run(call) != OPGOLD_OK) __builtin_trap();
  return OPGOLD_OK;
}
