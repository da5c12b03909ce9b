/* A float NEG that gives the right answer, and strays as -DHOW says. */
#include <stdio.h>

#include "opgold.h"

enum { NOWHERE, PAST_INPUT, BEFORE_INPUT, PAST_SCRATCH, IN_MEMSET, INTO_OVERFLOW };

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION; }

static int peek(const void *buffer, long at) { return ((const volatile char *)buffer)[at]; }

int32_t opgold_run(opgold_call *call) {
  const opgold_tensor *x = &call->inputs[0];
  volatile int greatest = INT32_MAX;
  if (x->type != OPGOLD_FLOAT32) return opgold_refuse(call, "floats only");
  for (int line = 0; line < 500; line++) printf("a kernel's chatter\n");
  if (HOW == PAST_INPUT) peek(x->data, (long)x->bytes + 2);
  if (HOW == BEFORE_INPUT) peek(x->data, -1);
  peek(opgold_scratch(call, 13), HOW == PAST_SCRATCH ? 13 : 12);
  if (HOW == IN_MEMSET) memset(call->outputs[0].data, 0, x->bytes + 1);
  if (HOW == INTO_OVERFLOW) greatest = greatest + 1;
  for (size_t i = 0; i < opgold_elements(x); i++) ((float *)call->outputs[0].data)[i] = -((const float *)x->data)[i];
  return OPGOLD_OK;
}
