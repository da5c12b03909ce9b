/* What the files of the CMSIS-NN adapter share. */
#ifndef ADAPTER_H
#define ADAPTER_H

#include <stdbool.h>

#include "arm_nnfunctions.h"
#include "opgold.h"

/* Refuses the case unless the condition holds. */
#define REQUIRE(condition, why) \
  do { \
    if (!(condition)) return opgold_refuse(call, why); \
  } while (0)

/* Has the output's shape judged. Where that is too large for the buffer, nothing may be written. */
#define SET_SHAPE(rank, shape) \
  do { \
    if (!opgold_set_shape(&call->outputs[0], rank, shape)) return OPGOLD_OK; \
  } while (0)

/* ---- The ops. In each, the data and the output are int8 or int16, and no operand is empty. ---- */

int32_t run_conv_2d(opgold_call *call);
int32_t run_depthwise_conv_2d(opgold_call *call);
int32_t run_transpose_conv(opgold_call *call);
int32_t run_fully_connected(opgold_call *call);
int32_t run_batch_matmul(opgold_call *call);
int32_t run_average_pool_2d(opgold_call *call);
int32_t run_max_pool_2d(opgold_call *call);
int32_t run_softmax(opgold_call *call);
int32_t run_add(opgold_call *call);
int32_t run_mul(opgold_call *call);
int32_t run_maximum(opgold_call *call);
int32_t run_minimum(opgold_call *call);
int32_t run_pad(opgold_call *call);
int32_t run_transpose(opgold_call *call);
int32_t run_lstm(opgold_call *call);
int32_t run_svdf(opgold_call *call);

/* ---- scratch.c ---- */

/* Runs an op, and refuses the case if it asks for more scratch than there is. */
int32_t with_scratch(int32_t (*run)(opgold_call *call), opgold_call *call);
/* From opgold_scratch. NULL for 0 bytes. */
void *scratch(size_t bytes);
cmsis_nn_context scratch_context(int32_t bytes);

/* ---- state.c ---- */

/* A copy in scratch of an op's first or second state operand, as the call before left it. */
void *loaded_state(const opgold_call *call, int slot, const opgold_tensor *initial);
void keep_state(int slot, const void *state, size_t bytes);
bool state_fits(const opgold_tensor *initial);

/* ---- operands.c ---- */

/* An optional input that is left out has the type OPGOLD_OMITTED, and NULL for its data. */
const opgold_tensor *input_at(const opgold_call *call, int32_t index);
cmsis_nn_dims dims_from(const int32_t sizes[4]);
/* For ranks up to 4, with ones in front. */
cmsis_nn_dims dims_of(const opgold_tensor *tensor);
int64_t integer_at(const opgold_tensor *tensor, size_t index);
/* A tensor that is not quantized has the scale 1 and the zero point 0. */
double scale_of(const opgold_tensor *tensor);
int32_t zero_point_of(const opgold_tensor *tensor);
bool is_symmetric(const opgold_tensor *tensor);
bool same_quantization(const opgold_tensor *a, const opgold_tensor *b);
/* The size that two sizes broadcast to, or 0 if they do not. */
int32_t broadcast_size(int32_t a, int32_t b);
cmsis_nn_activation activation_of(const opgold_call *call);
/* What opgold_run returns for a kernel's status. */
int32_t finished(opgold_call *call, arm_cmsis_nn_status status);

/* ---- windows.c ---- */

typedef struct {
  cmsis_nn_tile stride, dilation, padding, positions;
} window;

/* How a filter slides over an image. It has no positions where the options are invalid or it does not fit. */
window window_of(const opgold_call *call, cmsis_nn_dims image, cmsis_nn_dims filter);
bool has_positions(window sliding);

/* ---- weights.c ---- */

typedef enum { S8_BY_S4, S8_BY_S8, S16_BY_S8 } kernel_family;

/* The constants of a convolution or a fully connected layer, as the kernels take them. */
typedef struct {
  kernel_family family;
  const int8_t *weights;
  const opgold_tensor *bias;
  cmsis_nn_dims bias_dims;
  cmsis_nn_per_channel_quant_params quant;
} layer;

/* Fills in `prepared`, or gives the reason to refuse. */
const char *prepare_layer(const opgold_call *call, const opgold_tensor *input, const opgold_tensor *bias,
                          int32_t channels, layer *prepared);

#endif
