op: FAKE_QUANT
summary: Rounds each float to the nearest of 2^num_bits evenly spaced values that span a range and include zero.
use: [each_element]
options: FakeQuantOptions
version: 2 if narrow_range else 1
types:
  - T: [float32]
excluded:
  float16: &unchecked The kernel never looks at the type, and reads and writes any tensor's bytes as float32.
  bfloat16: *unchecked
  float64: *unchecked
  int2: *unchecked
  int4: *unchecked
  int8: *unchecked
  int16: *unchecked
  int32: *unchecked
  int64: *unchecked
  uint4: *unchecked
  uint8: *unchecked
  uint16: *unchecked
  uint32: *unchecked
  uint64: *unchecked
  bool: *unchecked
  complex64: *unchecked
  complex128: *unchecked

attrs:
  min: {}
  max: {}
  num_bits: {}
  narrow_range: {default: false}

let:
  levels: 2**num_bits - 1 - narrow_range
  step: f32(f32(max - min) / levels)
  exact_step: log2(step) % 1 == 0
  steps: "[x / step for x in set(input.values) if abs(x) <= max - min + step]"
  halves: halves_in(steps)
  # Three float32 roundings of a number of steps up to `levels`.
  too_close_to_call: len(almost_halves_in(steps, 0, levels * 2**-22)) > 0 or (len(halves) > 0 and not exact_step)
unchecked:
  range_is_not_empty:
    holds: min < max and isfinite(f32(max - min))
    why: There is no step. TFLite asserts this in debug builds only.
  two_values_at_least:
    holds: num_bits > narrow_range
    why: One value cannot span a range, and TFLite divides by zero.
undefined:
  more_than_16_bits:
    kind: past_limit
    when: num_bits > 16
    why: TFLite keeps the zero point in 16 bits; a backend that does more is not wrong.
  not_a_number:
    kind: ambiguous
    when: input.has_nan
    why: A NaN goes through a minimum and a maximum, which may keep it or give either end.
declined:
  narrow_range:
    when: narrow_range
    why: TensorFlow's op has the option. TFLite's kernel refuses it, as being meant for weights alone.

tolerance:
  why: >
    A kernel adds a multiple of the step to the range's start, so it rounds at the range's size. An element within
    rounding error of a half may go to either neighbour, and its case is allowed a step. In half precision any element
    may be that close.
  float: {floor: (max - min) * 2**-22 + (step if too_close_to_call else 0)}
  half: {floor: (max - min) * 2**-9 + step}

examples:
  two_bits:
    why: The values are -1, 0, 1 and 2. A half goes up.
    attrs: {min: -1.0, max: 2.0, num_bits: 2}
    inputs: {input: [-5, -0.6, -0.5, 0.4, 0.5, 1.5, 9]}
    outputs: [[-1, -1, 0, 0, 1, 2, 2]]
  range_moves_to_include_zero:
    why: The step is 0.25, and zero lies 0.4 steps above the minimum, so the range becomes 0 to 63.75.
    attrs: {min: -0.1, max: 63.65, num_bits: 8}
    inputs: {input: [-0.1, 0.2, 63.65, 70]}
    outputs: [[0, 0.25, 63.75, 63.75]]
  range_above_zero:
    attrs: {min: 2.0, max: 5.0, num_bits: 2}
    inputs: {input: [-1, 1.2, 4.9]}
    outputs: [[0, 1, 3]]
  narrow_range:
    why: The values are -1, 0 and 1.
    attrs: {min: -1.0, max: 1.0, num_bits: 2, narrow_range: true}
    inputs: {input: [-3, -0.4, 0.7, 3]}
    outputs: [[-1, 0, 1, 1]]
