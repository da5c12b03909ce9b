/* Holds outputs against a case's answers, by the same rules as `opgold check`. For little-endian targets. */
#include <math.h>

#include "opgold_cases.h"

#if defined(__FAST_MATH__)
#error "Build this file without -ffast-math: it has to see NaNs and infinities."
#endif

typedef const unsigned char *place;

static const opgold_finding nothing = {NULL, NULL, -1, 0, NULL, NULL};

static opgold_finding finding(const char *tensor, const char *what, long element) {
  opgold_finding found = {tensor, what, element, 0, NULL, NULL};
  return found;
}

/* ---- Elements ---- */

static int32_t part_type(int32_t type) {
  return type == OPGOLD_COMPLEX64 ? OPGOLD_FLOAT32 : type == OPGOLD_COMPLEX128 ? OPGOLD_FLOAT64 : type;
}

static int is_float(int32_t type) {
  return type == OPGOLD_FLOAT32 || type == OPGOLD_FLOAT64 || type == OPGOLD_FLOAT16 || type == OPGOLD_BFLOAT16;
}

static int is_signed(int32_t type) {
  return type == OPGOLD_INT2 || type == OPGOLD_INT4 || type == OPGOLD_INT8 || type == OPGOLD_INT16 ||
         type == OPGOLD_INT32 || type == OPGOLD_INT64;
}

static uint64_t bits_of(int32_t type, place at) {
  size_t width = opgold_width(type);
  uint64_t bits = is_signed(type) && at[width - 1] >> 7 ? UINT64_MAX : 0;
  memcpy(&bits, at, width);
  return bits;
}

static double from_half(uint32_t bits) {
  uint32_t exponent = bits >> 10 & 31, fraction = bits & 1023;
  double size = exponent == 31 ? (fraction ? NAN : INFINITY)
                : exponent     ? (double)(fraction + 1024) * (double)(1ul << exponent) * 0x1p-25
                               : (double)fraction * 0x1p-24;
  return bits >> 15 ? -size : size;
}

static double value_of(int32_t type, place at) {
  uint64_t bits = bits_of(type, at);
  uint32_t word = (uint32_t)(type == OPGOLD_BFLOAT16 ? bits << 16 : bits);
  float single;
  double wide;
  if (!is_float(type)) return is_signed(type) ? (double)(int64_t)bits : (double)bits;
  if (type == OPGOLD_FLOAT16) return from_half(word);
  memcpy(&single, &word, sizeof single);
  memcpy(&wide, &bits, sizeof wide);
  return type == OPGOLD_FLOAT64 ? wide : single;
}

opgold_number opgold_number_at(int32_t type, place at) {
  opgold_number number = {is_float(type) ? OPGOLD_REAL : is_signed(type) ? OPGOLD_SIGNED : OPGOLD_UNSIGNED,
                          bits_of(type, at), value_of(type, at)};
  return number;
}

static double size_of(double value) { return value < 0 ? -value : value; }

static int part_acceptable(int32_t type, place expected, place actual, const opgold_bound *bound, place magnitude) {
  double want, got, size, allowed;
  if (bits_of(type, expected) == bits_of(type, actual)) return 1;
  want = value_of(type, expected);
  got = value_of(type, actual);
  if (want != want && got != got) return 1;
  if (!bound) return 0;
  size = size_of(want);
  allowed = bound->absolute + bound->relative * size;
  if (magnitude) {
    double sum = value_of(OPGOLD_FLOAT32, magnitude);
    allowed += bound->per_magnitude * sum;
    if (sum > size || size != size) size = sum;
  }
  return size > bound->beyond || (want - want == 0 && got - got == 0 && size_of(got - want) <= allowed);
}

static int acceptable(int32_t type, place expected, place actual, const opgold_bound *bound, place magnitude) {
  for (size_t at = 0; at < opgold_width(type); at += opgold_width(part_type(type)))
    if (!part_acceptable(part_type(type), expected + at, actual + at, bound, magnitude)) return 0;
  return 1;
}

/* Of a complex element, the first part that is off. */
static opgold_finding differing(const opgold_tensor *got, size_t element, place expected, place actual,
                                const opgold_bound *bound, place magnitude) {
  opgold_finding found = finding(got->name, "differs", (long)element);
  found.type = part_type(got->type);
  if (found.type != got->type) {
    size_t skipped = part_acceptable(found.type, expected, actual, bound, magnitude) ? opgold_width(found.type) : 0;
    found.what = skipped ? "differs in its imaginary part" : "differs in its real part";
    expected += skipped;
    actual += skipped;
  }
  found.got = actual;
  found.expected = expected;
  return found;
}

/* ---- Tensors ---- */

static int has_shape(const opgold_tensor *got, const opgold_stored *answer) {
  return got->rank == answer->rank &&
         (!got->rank || memcmp(got->shape, answer->shape, (size_t)got->rank * sizeof got->shape[0]) == 0);
}

static int identical(const opgold_tensor *got, const opgold_stored *answer) {
  return has_shape(got, answer) && answer->bytes <= got->bytes &&
         (!answer->bytes || memcmp(got->data, answer->data, answer->bytes) == 0);
}

static opgold_finding elementwise(const opgold_output *output, const opgold_tensor *got) {
  size_t width = opgold_width(got->type), count = opgold_elements(got);
  int has_magnitudes = output->magnitudes && count * width == output->declared.bytes;
  if (got->type == OPGOLD_STRING) return identical(got, output->answers) ? nothing : finding(got->name, "differs", -1);
  for (size_t i = 0; i < count; i++) {
    place magnitude = has_magnitudes ? output->magnitudes + 4 * i : NULL;
    int good = 0;
    for (const opgold_stored *answer = output->answers; answer < output->answers + output->answer_count; answer++)
      good |= has_shape(got, answer) &&
              acceptable(got->type, answer->data + i * width, (place)got->data + i * width, output->bound, magnitude);
    if (!good) {
      const opgold_stored *answer = has_shape(got, output->answers) ? output->answers : output->answers + 1;
      return differing(got, i, answer->data + i * width, (place)got->data + i * width, output->bound, magnitude);
    }
  }
  return nothing;
}

/* An error that is not finite counts as none: the element's own bound has judged it. Squares spare a board libm. */
static int too_far_on_average(const opgold_output *output, const opgold_tensor *got) {
  int32_t type = part_type(got->type);
  size_t width = opgold_width(got->type), count = opgold_elements(got);
  double sum = 0;
  if (!output->bound || output->bound->rms == INFINITY) return 0;
  for (size_t i = 0; i < count; i++) {
    double square = 0;
    for (size_t at = i * width; at < (i + 1) * width; at += opgold_width(type)) {
      double error = value_of(type, (place)got->data + at) - value_of(type, output->answers->data + at);
      square += error * error;
    }
    if (square - square == 0) sum += square;
  }
  return sum > output->bound->rms * output->bound->rms * (double)count;
}

static int biased(const opgold_output *output, const opgold_tensor *got) {
  double zero_point = got->quant.count ? (double)got->quant.zero_points[0] : 0, sum = 0, outward = 0, counted = 0;
  for (size_t i = 0; i < opgold_elements(got); i++) {
    double unrounded = value_of(OPGOLD_FLOAT32, output->unrounded + 4 * i);
    double error = value_of(got->type, (place)got->data + i * opgold_width(got->type)) - unrounded;
    if (unrounded != unrounded) continue;
    sum += error;
    outward += error * ((unrounded > zero_point) - (unrounded < zero_point));
    counted++;
  }
  if (size_of(outward) > size_of(sum)) sum = outward;
  return counted > 0 && size_of(sum / counted) >= output->bias_limit;
}

/* ---- Top k ---- */

/* A NaN is the greatest. */
static int less(int32_t type, place a, place b) {
  if (is_float(type)) {
    double x = value_of(type, a), y = value_of(type, b);
    return x < y || (x == x && y != y);
  }
  return is_signed(type) ? (int64_t)bits_of(type, a) < (int64_t)bits_of(type, b) : bits_of(type, a) < bits_of(type, b);
}

/* A Shell sort, since qsort may use the heap. */
static void sort_descending(int32_t type, unsigned char *row, size_t count) {
  size_t width = opgold_width(type), gap = 1;
  unsigned char held[8];
  while (gap < count / 3) gap = 3 * gap + 1;
  for (; gap; gap /= 3)
    for (size_t i = gap; i < count; i++) {
      size_t j = i;
      memcpy(held, row + i * width, width);
      for (; j >= gap && less(type, row + (j - gap) * width, held); j -= gap)
        memcpy(row + j * width, row + (j - gap) * width, width);
      memcpy(row + j * width, held, width);
    }
}

/* Zeros of either sign tie, so either may stand in a place. */
static int ties(int32_t type, place expected, place actual, const opgold_bound *bound) {
  return acceptable(type, expected, actual, bound, NULL) ||
         (is_float(type) && value_of(type, expected) == value_of(type, actual));
}

/* The right values, each under an index of its own that holds it. */
static opgold_finding top_k(const opgold_case *test, const opgold_tensor *got, const opgold_tensor *spare) {
  const opgold_stored *input = &test->inputs[0];
  const opgold_bound *bound = test->outputs[0].bound;
  int32_t type = got[0].type, index_type = got[1].type;
  size_t width = opgold_width(type), index_width = opgold_width(index_type), count = opgold_elements(got);
  size_t k = (size_t)got->shape[got->rank - 1], length = (size_t)input->shape[input->rank - 1];
  unsigned char *ordered = spare[0].data, *sorted_indices = spare[1].data;
  for (size_t row = 0; row * k < count; row++) {
    sort_descending(index_type, sorted_indices + row * k * index_width, k);
    if (test->comparison == OPGOLD_TOP_K_ANY_ORDER) sort_descending(type, ordered + row * k * width, k);
    for (size_t i = row * k; i < (row + 1) * k; i++) {
      uint64_t index = bits_of(index_type, (place)got[1].data + i * index_width);
      if (index >= length) return finding(got[1].name, "is outside its row", (long)i);
      if (i % k && !less(index_type, sorted_indices + i * index_width, sorted_indices + (i - 1) * index_width))
        return finding(got[1].name, "has an index twice in one row", -1);
      if (!ties(type, test->outputs[0].answers->data + i * width, ordered + i * width, bound))
        return differing(got, i, test->outputs[0].answers->data + i * width, ordered + i * width, bound, NULL);
      if (!ties(type, input->data + (row * length + (size_t)index) * width, (place)got->data + i * width, bound))
        return finding(got->name, "is not what its index points at", (long)i);
    }
  }
  return nothing;
}

opgold_finding opgold_judge(const opgold_case *test, const opgold_tensor *got, const opgold_tensor *spare) {
  int32_t same = 0;
  while (same < test->output_count && identical(&got[same], test->outputs[same].answers)) same++;
  if (same == test->output_count) return nothing;
  for (int32_t i = 0; i < test->output_count; i++) {
    const opgold_output *output = &test->outputs[i];
    opgold_finding found;
    if (!has_shape(&got[i], output->answers) && !has_shape(&got[i], &output->answers[output->answer_count - 1]))
      return finding(got[i].name, "has another shape", -1);
    if (test->comparison != OPGOLD_ELEMENTWISE) continue;
    found = elementwise(output, &got[i]);
    if (found.what) return found;
    if (too_far_on_average(output, &got[i]))
      return finding(got[i].name, "is off in the root mean square, though each element is within tolerance", -1);
    if (output->unrounded && biased(output, &got[i]))
      return finding(got[i].name, "is biased, though each element is within tolerance", -1);
  }
  return test->comparison == OPGOLD_ELEMENTWISE ? nothing : top_k(test, got, spare);
}
