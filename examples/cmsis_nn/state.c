/* What a recurrent op keeps from one call to the next. A board has no heap, so it is static. */
#include "adapter.h"

enum { SLOTS = 2, MAX_STATE_BYTES = 128 << 10 };

static unsigned char kept[SLOTS][MAX_STATE_BYTES];

bool state_fits(const opgold_tensor *initial) { return initial->bytes <= MAX_STATE_BYTES; }

/* The kernel works on a guarded copy, so that it shows if it writes outside its state. */
void *loaded_state(const opgold_call *call, int slot, const opgold_tensor *initial) {
  return memcpy(scratch(initial->bytes), call->call_index ? kept[slot] : initial->data, initial->bytes);
}

void keep_state(int slot, const void *state, size_t bytes) { memcpy(kept[slot], state, bytes); }
