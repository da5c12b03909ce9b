/* As much of the layout of TFLite's C structs as delegate.c needs, so that it builds without TFLite's source.
 * A real delegate includes tensorflow/lite/core/c/common.h instead. */
#include <stddef.h>
#include <stdint.h>

enum { STATUS_OK = 0, TYPE_FLOAT32 = 1, BUILTIN_ADD = 0, BUILTIN_DELEGATE = 51, ACTIVATION_NONE = 0 };

typedef struct Context Context;

typedef struct {
  int count;
  int items[];
} Integers;

typedef struct {
  int type;
  float *floats;
  Integers *shape;
  int32_t unused_words[3];
  size_t bytes;
  void *unused_pointers[3];
  int32_t unused_handle;
  char unused_flags[2];
  struct {
    int kind;
    void *fields;
  } unused_quantization;
  void *unused_last[2];
} Tensor;

/* Only its start: TFLite allocates these. */
typedef struct {
  Integers *inputs, *outputs, *unused[2];
  void *state;
  const int *options;
} Node;

typedef struct {
  void *(*create)(Context *, const char *, size_t);
  void (*destroy)(Context *, void *);
  int (*prepare)(Context *, Node *);
  int (*invoke)(Context *, Node *);
  void *unused_profiling;
  int32_t op;
  const char *name;
  int version;
  void *unused_pointers[2];
  uint64_t unused_flags;
} Kernel;

typedef struct Delegate {
  void *state;
  int (*claim)(Context *, struct Delegate *);
  void *unused_hooks[3];
  int64_t flags;
  void *unused_builder;
} Delegate;

/* What `create` gets as its second argument. Only its start. */
typedef struct {
  Delegate *delegate;
  Integers *nodes;
} Claimed;

/* Only its start. */
struct Context {
  size_t tensor_count;
  int (*get_plan)(Context *, Integers **);
  Tensor *tensors;
  void *unused[4];
  int (*get_node)(Context *, int, Node **, Kernel **);
  int (*replace_nodes)(Context *, Kernel, const Integers *, Delegate *);
};
