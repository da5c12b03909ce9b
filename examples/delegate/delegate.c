/* An external delegate that takes a model of one float ADD, without broadcasting or an activation.
 *
 *   cc -shared -fPIC delegate.c -o libdelegate.so
 *   opgold check --backend delegate:libdelegate.so --op ADD
 *
 * `--backend-option fault=subtract` makes it wrong.
 */
#include <stdlib.h>
#include <string.h>

#include "tflite_abi.h"

/* opgold makes a delegate for each model, so it can hold the one node's operands itself. */
typedef struct {
  Delegate delegate;
  int subtracts, x, y, output;
} Adder;

static void *create(Context *context, const char *claimed, size_t length) {
  (void)context, (void)length;
  return ((const Claimed *)claimed)->delegate->state;
}

static int invoke(Context *context, Node *node) {
  const Adder *adder = node->state;
  const float *x = context->tensors[adder->x].floats, *y = context->tensors[adder->y].floats;
  Tensor *output = &context->tensors[adder->output];
  for (size_t i = 0; i < output->bytes / sizeof(float); i++)
    output->floats[i] = adder->subtracts ? x[i] - y[i] : x[i] + y[i];
  return STATUS_OK;
}

static int fits(const Tensor *operand, const Tensor *output) {
  return operand->type == TYPE_FLOAT32 && operand->shape->count == output->shape->count &&
         memcmp(operand->shape->items, output->shape->items, (size_t)output->shape->count * sizeof(int)) == 0;
}

static int claim(Context *context, Delegate *delegate) {
  Kernel kernel = {.create = create, .invoke = invoke, .op = BUILTIN_DELEGATE, .name = "adder", .version = 1}, *found;
  Adder *adder = delegate->state;
  Integers *plan;
  Node *node;
  if (context->get_plan(context, &plan) != STATUS_OK || plan->count != 1) return STATUS_OK;
  if (context->get_node(context, plan->items[0], &node, &found) != STATUS_OK) return STATUS_OK;
  if (found->op != BUILTIN_ADD || node->options[0] != ACTIVATION_NONE) return STATUS_OK;
  adder->x = node->inputs->items[0];
  adder->y = node->inputs->items[1];
  adder->output = node->outputs->items[0];
  const Tensor *output = &context->tensors[adder->output];
  if (!fits(&context->tensors[adder->x], output) || !fits(&context->tensors[adder->y], output)) return STATUS_OK;
  return context->replace_nodes(context, kernel, plan, delegate);
}

Delegate *tflite_plugin_create_delegate(char **keys, char **values, size_t count, void (*report)(const char *)) {
  for (size_t i = 0; i < count; i++)
    if (strcmp(keys[i], "fault") != 0 || strcmp(values[i], "subtract") != 0) {
      report("the only option is fault=subtract");
      return NULL;
    }
  Adder *adder = calloc(1, sizeof *adder);
  if (!adder) return NULL;
  adder->delegate.state = adder;
  adder->delegate.claim = claim;
  adder->subtracts = count > 0;
  return &adder->delegate;
}

void tflite_plugin_destroy_delegate(Delegate *delegate) {
  if (delegate) free(delegate->state);
}
