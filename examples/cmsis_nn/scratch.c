/* Working memory of exactly the size that a kernel asks for, so that using more shows. */
#include <stdio.h>
#include <stdlib.h>

#include "adapter.h"

/* A header, then a guard, the bytes asked for, and another guard. */
typedef struct block {
  struct block *next;
  size_t bytes, guard;
  unsigned char memory[];
} block;

static block *blocks;
static unsigned char poison = 0x5A;

void *scratch(size_t bytes) {
  if (bytes == 0) return NULL;
  /* A wrong size is mostly wrong by a factor, so the guards grow with it. They keep the header's alignment. */
  size_t guard = (bytes / 1024 + 4) * 1024;
  block *fresh = malloc(sizeof *fresh + bytes + 2 * guard);
  if (!fresh) {
    fprintf(stderr, "no memory for %zu bytes of scratch\n", bytes);
    abort();
  }
  *fresh = (block){blocks, bytes, guard};
  memset(fresh->memory, poison, bytes + 2 * guard);
  blocks = fresh;
  return fresh->memory + guard;
}

cmsis_nn_context scratch_context(int32_t bytes) { return (cmsis_nn_context){scratch((size_t)bytes), bytes}; }

static bool is_poison(const unsigned char *bytes, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (bytes[i] != poison) return false;
  return true;
}

bool release_scratch(void) {
  bool intact = true;
  while (blocks) {
    block *used = blocks;
    intact &= is_poison(used->memory, used->guard) && is_poison(used->memory + used->guard + used->bytes, used->guard);
    blocks = used->next;
    free(used);
  }
  /* opgold runs a case twice: a kernel that reads scratch before writing it then gives two answers. */
  poison ^= 0xFF;
  return intact;
}
