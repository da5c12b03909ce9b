/* The entry points: finds the op, and refuses what no kernel takes. */
#include "adapter.h"

static const struct {
  const char *name;
  int32_t (*run)(opgold_call *call);
  int32_t data_input;
  bool needs_scales;
} ops[] = {
    {"CONV_2D", run_conv_2d, 0, true},
    {"DEPTHWISE_CONV_2D", run_depthwise_conv_2d, 0, true},
    {"TRANSPOSE_CONV", run_transpose_conv, 2, true},
    {"FULLY_CONNECTED", run_fully_connected, 0, true},
    {"BATCH_MATMUL", run_batch_matmul, 0, true},
    {"AVERAGE_POOL_2D", run_average_pool_2d, 0, true},
    {"MAX_POOL_2D", run_max_pool_2d, 0, true},
    {"SOFTMAX", run_softmax, 0, true},
    {"ADD", run_add, 0, true},
    {"MUL", run_mul, 0, true},
    {"MAXIMUM", run_maximum, 0, false},
    {"MINIMUM", run_minimum, 0, false},
    {"PAD", run_pad, 0, false},
    {"PADV2", run_pad, 0, false},
    {"TRANSPOSE", run_transpose, 0, false},
    {"UNIDIRECTIONAL_SEQUENCE_LSTM", run_lstm, 0, true},
    {"SVDF", run_svdf, 0, true},
};

static bool holds_codes(const opgold_tensor *tensor) {
  return (tensor->type == OPGOLD_INT8 || tensor->type == OPGOLD_INT16) && tensor->quant.count <= 1;
}

static int32_t dispatch(opgold_call *call) {
  for (size_t i = 0; i < sizeof ops / sizeof ops[0]; i++) {
    if (strcmp(call->op, ops[i].name) != 0) continue;
    const opgold_tensor *data = input_at(call, ops[i].data_input), *output = &call->outputs[0];
    REQUIRE(holds_codes(data) && holds_codes(output), "int8 and int16 only, with one scale at most");
    REQUIRE(!ops[i].needs_scales || (data->quant.count && output->quant.count), "quantized tensors only");
    for (int32_t k = 0; k < call->input_count; k++) REQUIRE(opgold_elements(&call->inputs[k]), "an operand is empty");
    return ops[i].run(call);
  }
  return opgold_refuse(call, "no kernel for this op");
}

int32_t opgold_abi_version(void) { return OPGOLD_ABI_VERSION | OPGOLD_TAKES_CALLS; }

int32_t opgold_run(opgold_call *call) { return with_scratch(dispatch, call); }
