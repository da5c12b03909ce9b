op: AVERAGE_POOL_2D
summary: Averages each window of an image, channel by channel, over the elements that lie inside the image.
use: [pool]
types: [{T: [float32, int8, uint8, int16]}]

undefined:
  sum_can_overflow:
    kind: ambiguous
    when: input.is_float and input.largest * area * (1 + area * 2.0**-23) > input.high
    why: Whether a float sum overflows on its way depends on the order of its terms, and on when it is divided.
  sum_past_the_accumulator:
    kind: past_limit
    when: not input.is_float and area * max(-input.low, input.high) >= 2**31
    why: The sum of so large a window may not fit the 32 bits that TFLite accumulates in.

ordinary:
  types: {T: [float32, qint8, quint8, qint16]}

tolerance:
  why: >
    A float sum rounds once per term, in any order; dividing it, or multiplying by a rounded reciprocal, adds two more.
    Integer kernels differ in where a half goes.
  float: {terms: area + 2, factors: [input], divisor: area}
  quantized: {steps: 1, bias: 0.25}

examples:
  padding_is_not_counted:
    attrs: {padding: SAME, filter_width: 3}
    inputs: {input: [[[[1], [2], [6]]]]}
    outputs: [[[[[1.5], [3], [4]]]]]
  halves_go_away_from_code_zero:
    types: {T: int8}
    attrs: {filter_width: 2, stride_w: 2}
    inputs: {input: [[[[2], [3], [-2], [-3]]]]}
    quant: {input: "quant(0.5, 10)", output: "quant(0.5, 10)"}
    outputs: [[[[[3], [-3]]]]]
  nan_in_a_window:
    xnnpack: A window with a NaN gives -inf.
    attrs: {filter_width: 2, filter_height: 2, stride_w: 2}
    inputs: {input: [[[[1], [nan], [3], [4]], [[5], [6], [7], [8]]]]}
    outputs: [[[[[nan], [5.5]]]]]
  infinite_result:
    attrs: {filter_width: 2}
    inputs: {input: [[[[inf], [1], [-inf]]]]}
    outputs: [[[[[inf], [-inf]]]]]
