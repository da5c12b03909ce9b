/* What the exported cases, the runner and the judge share. Private: it may change with any release. */
#ifndef OPGOLD_CASES_H
#define OPGOLD_CASES_H

#include "opgold.h"

/* Runtimes read a model's weights in place. Nothing else here depends on alignment. */
#ifndef OPGOLD_ALIGNED
#if defined(__GNUC__)
#define OPGOLD_ALIGNED __attribute__((aligned(16)))
#else
#define OPGOLD_ALIGNED
#endif
#endif

enum { OPGOLD_ELEMENTWISE, OPGOLD_TOP_K_ANY_TIES, OPGOLD_TOP_K_ANY_ORDER };

typedef struct {
  const char *name;
  int32_t type, constant, rank;
  const int32_t *shape;
  opgold_quant quant;
  const unsigned char *data;
  size_t bytes;
} opgold_stored;

typedef struct {
  double absolute, relative, per_magnitude, beyond, rms;
} opgold_bound;

typedef struct {
  opgold_stored declared;
  int32_t answer_count; /* 2 where half precision has an answer of its own */
  const opgold_stored *answers;
  const opgold_bound *bound;
  const unsigned char *magnitudes, *unrounded; /* a float for each element, or NULL */
  double bias_limit;
} opgold_output;

typedef struct opgold_case {
  const char *id, *op;
  const char *rule; /* that an invalid case breaks; otherwise NULL */
  int32_t comparison, attr_count, input_count, output_count;
  const opgold_attr *attrs;
  const opgold_stored *inputs;
  const opgold_output *outputs;
  const unsigned char *model;
  size_t model_bytes;
  const struct opgold_case *next_call; /* or NULL. Only the first has the model */
} opgold_case;

/* The first thing wrong with a case. `what` is NULL if nothing is. */
typedef struct {
  const char *tensor, *what;
  long element; /* in row-major order, or -1 */
  int32_t type;
  const unsigned char *got, *expected; /* that element's bytes, or NULL */
} opgold_finding;

/* A real number, or one part of a complex one. An integer's bits have its sign. */
typedef struct {
  enum { OPGOLD_UNSIGNED, OPGOLD_SIGNED, OPGOLD_REAL } kind;
  uint64_t bits;
  double real;
} opgold_number;

extern const opgold_case *const opgold_cases[];
extern const uint32_t opgold_case_count;
extern const char opgold_stamp[];
extern unsigned char opgold_arena[];
extern const size_t opgold_arena_bytes;

opgold_number opgold_number_at(int32_t type, const unsigned char *at);

/* `spare` has the same outputs again, and may be overwritten. */
opgold_finding opgold_judge(const opgold_case *test, const opgold_tensor *got, const opgold_tensor *spare);

#endif
