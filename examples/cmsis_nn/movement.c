/* PAD, PADV2 and TRANSPOSE. */
#include "adapter.h"

int32_t run_pad(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *paddings = input_at(call, 1), *value = input_at(call, 2);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->type == OPGOLD_INT8 && input->rank <= 4, "int8 of rank 4 or less only");
  REQUIRE(same_quantization(input, output), "the output must be quantized as the input");
  REQUIRE(paddings->rank == 2 && paddings->shape[0] == input->rank && paddings->shape[1] == 2, "a pair for each axis");
  REQUIRE(!value->data || (opgold_elements(value) == 1 && same_quantization(input, value)),
          "one value, quantized as the input");
  int32_t shape[4], before[4] = {0}, after[4] = {0};
  for (int32_t d = 0; d < input->rank; d++) {
    int64_t ahead = integer_at(paddings, 2 * (size_t)d), behind = integer_at(paddings, 2 * (size_t)d + 1);
    REQUIRE(ahead >= 0 && behind >= 0 && ahead <= INT32_MAX && behind <= INT32_MAX - ahead - input->shape[d],
            "a padding is out of range");
    before[4 - input->rank + d] = (int32_t)ahead;
    after[4 - input->rank + d] = (int32_t)behind;
    shape[d] = (int32_t)(ahead + input->shape[d] + behind);
  }

  SET_SHAPE(input->rank, shape);
  cmsis_nn_dims in = dims_of(input), leading = dims_from(before), trailing = dims_from(after);
  int8_t fill = (int8_t)(value->data ? integer_at(value, 0) : zero_point_of(output));
  return finished(call, arm_pad_s8(input->data, output->data, fill, &in, &leading, &trailing));
}

int32_t run_transpose(opgold_call *call) {
  const opgold_tensor *input = input_at(call, 0), *perm = input_at(call, 1);
  opgold_tensor *output = &call->outputs[0];
  REQUIRE(input->type == OPGOLD_INT8 && input->rank <= 4, "int8 of rank 4 or less only");
  REQUIRE(same_quantization(input, output), "the output must be quantized as the input");
  REQUIRE(perm->rank == 1 && perm->shape[0] == input->rank, "an entry for each axis");
  /* This kernel alone has the spare dims last. */
  int32_t from[4] = {1, 1, 1, 1}, to[4] = {1, 1, 1, 1};
  uint32_t axes[4] = {0};
  bool taken[4] = {false};
  for (int32_t d = 0; d < input->rank; d++) {
    int64_t axis = integer_at(perm, (size_t)d);
    if (axis < 0) axis += input->rank;
    REQUIRE(axis >= 0 && axis < input->rank && !taken[axis], "not a permutation");
    taken[axis] = true;
    axes[d] = (uint32_t)axis;
    from[d] = input->shape[d];
    to[d] = input->shape[axis];
  }

  SET_SHAPE(input->rank, to);
  cmsis_nn_dims in = dims_from(from), out = dims_from(to);
  cmsis_nn_transpose_params params = {input->rank, axes};
  return finished(call, arm_transpose_s8(input->data, output->data, &in, &out, &params));
}
