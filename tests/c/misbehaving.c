/* The example's kernel, then the mistake that the variable MISTAKE names. */
#include <stdio.h>
#include <stdlib.h>

#include "opgold.h"
#define opgold_run sound_run
#include "../../examples/c_kernel/kernel.c"
#undef opgold_run

static int is(const char *mistake) { return strcmp(getenv("MISTAKE"), mistake) == 0; }

int32_t opgold_run(opgold_call *call) {
  opgold_tensor *output = &call->outputs[0];
  unsigned char *bytes = output->data, old_last = bytes[output->bytes - 1];
  int32_t status = is("idle") ? OPGOLD_OK : sound_run(call), flat = (int32_t)opgold_elements(output), huge = 1 << 30;
  if (is("tail")) bytes[output->bytes - 1] = old_last;
  if (is("accumulate")) bytes[output->bytes - 1] ^= (unsigned char)(old_last & 1);
  if (is("overrun")) bytes[output->bytes] = 0x5A;
  if (is("runaway")) memset(bytes, 0, 1 << 20);
  if (is("underrun")) bytes[-1] = 0;
  if (is("scribble")) *(unsigned char *)call->inputs[0].data ^= 1;
  if (is("flatten")) opgold_set_shape(output, 1, &flat);
  if (is("huge")) opgold_set_shape(output, 1, &huge);
  if (is("rank")) output->rank = 99;
  if (is("alignment") && (uintptr_t)bytes % 8 == 4 && (uintptr_t)call->inputs[0].data % 8 == 4) return 7;
  if (is("model") && memcmp((const char *)call->model + 4, "TFL3", 4) == 0) return opgold_refuse(call, "saw the model");
  if (is("fail")) {
    call->message = "out of\n@opgold1 *luck\xff";
    return OPGOLD_ERROR;
  }
  if (is("abort") && status == OPGOLD_REFUSED) {
    printf("last words");
    abort();
  }
  return status;
}
