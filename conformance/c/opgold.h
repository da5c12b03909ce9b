/* The interface between opgold and a C kernel, for `--backend lib:LIB` and for `opgold export --format c`.
 *
 * Define the two functions under "Yours to define". Everything else here is inline, and needs only <string.h>.
 */
#ifndef OPGOLD_H
#define OPGOLD_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define OPGOLD_ABI_VERSION 2
#define OPGOLD_TAKES_CALLS 0x100 /* see opgold_abi_version */
#define OPGOLD_MAX_RANK 16

/* What opgold_run returns. Refuse a case that is invalid, or that you have no kernel for. */
enum { OPGOLD_OK = 0, OPGOLD_REFUSED = 1, OPGOLD_ERROR = 2 };

/* The numbers of TensorType in TFLite's flatbuffer schema. Refuse a type that you do not know. */
enum {
  OPGOLD_OMITTED = -1, /* an optional operand that is not given */
  OPGOLD_FLOAT32 = 0,
  OPGOLD_FLOAT16 = 1,
  OPGOLD_INT32 = 2,
  OPGOLD_UINT8 = 3,
  OPGOLD_INT64 = 4,
  OPGOLD_STRING = 5, /* an int32 count, count + 1 int32 offsets from the start of `data`, then the bytes */
  OPGOLD_BOOL = 6,   /* one byte, 0 or 1 */
  OPGOLD_INT16 = 7,
  OPGOLD_COMPLEX64 = 8,
  OPGOLD_INT8 = 9,
  OPGOLD_FLOAT64 = 10,
  OPGOLD_COMPLEX128 = 11,
  OPGOLD_UINT64 = 12,
  OPGOLD_UINT32 = 15,
  OPGOLD_UINT16 = 16,
  OPGOLD_INT4 = 17, /* not packed: an int8_t for each element */
  OPGOLD_BFLOAT16 = 18,
  OPGOLD_INT2 = 19, /* an int8_t each */
  OPGOLD_UINT4 = 20 /* a uint8_t each */
};

/* real = scale * (code - zero point) */
typedef struct {
  int32_t count; /* 0: not quantized; 1: one pair for the tensor; more: a pair for each index along `axis` */
  int32_t axis;
  const float *scales;
  const int64_t *zero_points;
} opgold_quant;

typedef struct {
  const char *name;
  int32_t type;
  int32_t constant; /* 1 where a model would hold the values, so that a kernel could read them while preparing */
  int32_t rank;
  int32_t shape[OPGOLD_MAX_RANK];
  opgold_quant quant;
  void *data;   /* row-major, and aligned to one element only (strings: to 4 bytes) */
  size_t bytes; /* for a string output, the room that there is */
} opgold_tensor;

/* An option, by TFLite's name in snake case. Defaults are listed too. */
typedef struct {
  const char *name;
  const char *text; /* an enum's value, such as "SAME"; otherwise NULL */
  int32_t count;    /* of numbers: 1 for a boolean, an integer or a float; any for a list */
  const double *numbers;
} opgold_attr;

/* Valid until opgold_run returns. */
typedef struct opgold_call {
  const char *id;
  const char *op; /* such as "GATHER" */
  int32_t attr_count, input_count, output_count;
  const opgold_attr *attrs;
  const opgold_tensor *inputs; /* in TFLite's order; never write to their data */
  opgold_tensor *outputs;      /* with the shapes that a model would declare; write every element */
  const void *model;           /* the case as a .tflite file, or NULL where TFLite cannot express it */
  size_t model_bytes;
  const char *message; /* why you refuse or fail; it must outlive the call */
  /* Since version 2. */
  void *(*allocate)(struct opgold_call *call, size_t bytes); /* behind opgold_scratch */
  int32_t call_index, call_count; /* this call's place among the case's, from 0. Without OPGOLD_TAKES_CALLS, 0 of 1 */
  void *state; /* yours: NULL in a case's first call, and then as the call before left it */
} opgold_call;

/* ---- Yours to define ---- */

#if defined(__GNUC__)
#define OPGOLD_EXPORT __attribute__((visibility("default")))
#else
#define OPGOLD_EXPORT
#endif

/* Return OPGOLD_ABI_VERSION, or OPGOLD_ABI_VERSION | OPGOLD_TAKES_CALLS to get cases of several calls too.
 *
 * Their calls come in order, with the same model, options, constants and quantization, and with other data and shapes
 * in other buffers. None follows the last, or one that does not return OPGOLD_OK: release `state` there. */
OPGOLD_EXPORT int32_t opgold_abi_version(void);

/* After OPGOLD_OK a case is run again from its first call, with other poison in and around the buffers.
 * Give the same bytes both times. */
OPGOLD_EXPORT int32_t opgold_run(opgold_call *call);

/* ---- Calls and tensors ---- */

static inline int32_t opgold_refuse(opgold_call *call, const char *why) {
  call->message = why;
  return OPGOLD_REFUSED;
}

/* Working memory of exactly that size, aligned to 16 bytes, poisoned and guarded. Each use gives another block, valid
 * until opgold_run returns. NULL where there is no room: then refuse. */
static inline void *opgold_scratch(opgold_call *call, size_t bytes) { return call->allocate(call, bytes); }

/* NULL where the op has no such option. */
static inline const opgold_attr *opgold_find_attr(const opgold_call *call, const char *name) {
  for (int32_t i = 0; i < call->attr_count; i++)
    if (strcmp(call->attrs[i].name, name) == 0) return &call->attrs[i];
  return NULL;
}

/* These three give 0, 0 and "" where the op has no such option. */
static inline double opgold_attr_float(const opgold_call *call, const char *name) {
  const opgold_attr *attr = opgold_find_attr(call, name);
  return attr && attr->count ? attr->numbers[0] : 0;
}

static inline int32_t opgold_attr_int(const opgold_call *call, const char *name) {
  return (int32_t)opgold_attr_float(call, name);
}

static inline const char *opgold_attr_text(const opgold_call *call, const char *name) {
  const opgold_attr *attr = opgold_find_attr(call, name);
  return attr && attr->text ? attr->text : "";
}

/* Bytes an element; 0 for strings. */
static inline size_t opgold_width(int32_t type) {
  switch (type) {
    case OPGOLD_BOOL: case OPGOLD_INT2: case OPGOLD_INT4: case OPGOLD_UINT4: case OPGOLD_INT8: case OPGOLD_UINT8:
      return 1;
    case OPGOLD_INT16: case OPGOLD_UINT16: case OPGOLD_FLOAT16: case OPGOLD_BFLOAT16:
      return 2;
    case OPGOLD_INT32: case OPGOLD_UINT32: case OPGOLD_FLOAT32:
      return 4;
    case OPGOLD_INT64: case OPGOLD_UINT64: case OPGOLD_FLOAT64: case OPGOLD_COMPLEX64:
      return 8;
    case OPGOLD_COMPLEX128:
      return 16;
    default:
      return 0;
  }
}

static inline size_t opgold_elements(const opgold_tensor *tensor) {
  size_t count = 1;
  for (int32_t d = 0; d < tensor->rank; d++) count *= (size_t)tensor->shape[d];
  return count;
}

/* Reports the shape that your kernel computed, so that it is judged too. Optional.
 * Returns 0 if the buffer is too small for it: then write nothing, and return OPGOLD_OK. */
static inline int opgold_set_shape(opgold_tensor *output, int32_t rank, const int32_t *shape) {
  double bytes = (double)opgold_width(output->type);
  output->rank = rank;
  if (rank < 0 || rank > OPGOLD_MAX_RANK) return 0;
  for (int32_t d = 0; d < rank; d++) {
    output->shape[d] = shape[d];
    bytes *= shape[d];
  }
  return bytes >= 0 && bytes <= (double)output->bytes;
}

/* ---- What a quantized kernel's adapter needs ---- */

/* mantissa * 2^(shift - 31), with the mantissa's size from 2^30 to 2^31, or both zero. */
typedef struct {
  int32_t mantissa, shift;
} opgold_multiplier;

/* To the nearest integer, halves away from zero. For sizes below 2^63. */
static inline int64_t opgold_round(double real) {
  int64_t whole = (int64_t)real;
  double rest = real - (double)whole;
  return whole + (rest >= 0.5) - (rest <= -0.5);
}

/* For a convolution, `real` is (double)input_scale * filter_scale / output_scale. */
static inline opgold_multiplier opgold_multiplier_of(double real) {
  opgold_multiplier zero = {0, 0}, found = {0, 0};
  int64_t mantissa;
  if (real == 0 || real - real != 0) return zero;
  for (; real >= 1 || real <= -1; found.shift++) real /= 2;
  for (; real < 0.5 && real > -0.5; found.shift--) real *= 2;
  mantissa = opgold_round(real * 2147483648.0);
  if (mantissa > INT32_MAX) {
    mantissa /= 2;
    found.shift++;
  }
  found.mantissa = (int32_t)mantissa;
  return found.shift < -31 ? zero : found;
}

/* A window along one axis: the output's size, and the padding ahead of the input and behind it. */
typedef struct {
  int32_t size, before, after;
} opgold_padding;

/* `padding` is "SAME" or "VALID"; the stride is above 0. */
static inline opgold_padding opgold_padding_of(const char *padding, int32_t input_size, int32_t kernel_size,
                                               int32_t stride, int32_t dilation) {
  opgold_padding found = {0, 0, 0};
  int32_t span = (kernel_size - 1) * dilation + 1;
  int32_t starts = strcmp(padding, "SAME") == 0 ? input_size : input_size - span + 1;
  int32_t overhang;
  if (starts > 0) found.size = (starts - 1) / stride + 1;
  overhang = (found.size - 1) * stride + span - input_size;
  if (overhang > 0) {
    found.before = overhang / 2;
    found.after = overhang - found.before;
  }
  return found;
}

/* TRANSPOSE_CONV pads as the convolution from its output to its input would, and `size` must be the input's. */
static inline opgold_padding opgold_transposed_padding_of(const char *padding, int32_t output_size,
                                                          int32_t kernel_size, int32_t stride) {
  return opgold_padding_of(padding, output_size, kernel_size, stride, 1);
}

/* From the gap between a code and its row's greatest to an exponent: in Q5.26 for 8 bits, and for int16 to a table of
 * 65,536 steps that ends at -10. A gap below `cut_off`, TFLite's diff_min, adds nothing to the row's sum. */
typedef struct {
  opgold_multiplier to_exponent;
  int32_t cut_off;
} opgold_softmax_scaling;

/* `beta` is above 0. */
static inline opgold_softmax_scaling opgold_softmax_scaling_of(const opgold_tensor *input, double beta) {
  opgold_softmax_scaling found = {{0, 0}, -65535};
  double scale = beta * input->quant.scales[0], in_q26 = scale * 67108864.0;
  if (input->type == OPGOLD_INT16) {
    found.to_exponent = opgold_multiplier_of(scale / (10 / 65535.0));
    return found;
  }
  found.to_exponent = opgold_multiplier_of(in_q26 < INT32_MAX ? in_q26 : INT32_MAX);
  if (found.to_exponent.shift >= 0) found.cut_off = -(int32_t)(((int64_t)31 << 26) >> found.to_exponent.shift);
  return found;
}

/* ADD and SUB shift each centred code left by `extra_bits`, bring both to a common scale, and then to the output's. */
typedef struct {
  int32_t extra_bits;
  opgold_multiplier from_x, from_y, to_output;
} opgold_add_scaling;

static inline opgold_add_scaling opgold_add_scaling_of(const opgold_tensor *x, const opgold_tensor *y,
                                                       const opgold_tensor *output) {
  double x_scale = x->quant.scales[0], y_scale = y->quant.scales[0];
  double common = 2 * (x_scale > y_scale ? x_scale : y_scale);
  opgold_add_scaling found;
  found.extra_bits = output->type == OPGOLD_INT16 ? 15 : 20;
  found.from_x = opgold_multiplier_of(x_scale / common);
  found.from_y = opgold_multiplier_of(y_scale / common);
  found.to_output = opgold_multiplier_of(common / (double)(1L << found.extra_bits) / output->quant.scales[0]);
  return found;
}

/* As a model holds them: two to a byte, the first in the low bits. `packed` takes (elements + 1) / 2 bytes. */
static inline void opgold_pack_int4(const opgold_tensor *tensor, void *packed) {
  const uint8_t *codes = (const uint8_t *)tensor->data;
  size_t count = opgold_elements(tensor);
  for (size_t i = 0; i < count; i += 2)
    ((uint8_t *)packed)[i / 2] = (uint8_t)((codes[i] & 0xF) | (i + 1 < count ? codes[i + 1] << 4 : 0));
}

typedef struct {
  int32_t low, high;
} opgold_range;

/* The least and greatest code of an int8, uint8, int16 or int32 output under a fused activation:
 * "NONE", "RELU", "RELU6" or "RELU_N1_TO_1". */
static inline opgold_range opgold_activation_range(const char *activation, const opgold_tensor *output) {
  int32_t top = output->type == OPGOLD_INT8    ? INT8_MAX
                : output->type == OPGOLD_UINT8 ? UINT8_MAX
                : output->type == OPGOLD_INT16 ? INT16_MAX
                                               : INT32_MAX;
  opgold_range range = {output->type == OPGOLD_UINT8 ? 0 : -top - 1, top};
  int six = strcmp(activation, "RELU6") == 0, one = strcmp(activation, "RELU_N1_TO_1") == 0;
  if (six || one || strcmp(activation, "RELU") == 0) {
    int64_t zero_point = output->quant.count ? output->quant.zero_points[0] : 0;
    float steps = (six ? 6.0f : 1.0f) / (output->quant.count ? output->quant.scales[0] : 1.0f);
    int64_t reach = opgold_round(steps < 1e12f ? (double)steps : 1e12);
    int64_t low = one ? zero_point - reach : zero_point;
    if (low > range.low) range.low = (int32_t)low;
    if ((six || one) && zero_point + reach < range.high) range.high = (int32_t)(zero_point + reach);
  }
  return range;
}

#ifdef __cplusplus
}
#endif

#endif
