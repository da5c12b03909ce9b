op: L2_POOL_2D
summary: Takes the root of the mean square of each window of an image, channel by channel.
use: [pool]
version: null
types: [{T: [float32]}]

outputs:
  output: {quantized_as: null}

undefined:
  requantizes: null
  squares_can_overflow:
    kind: ambiguous
    when: input.largest * input.largest * area * (1 + area * 2.0**-22) > input.high
    why: A kernel may square in float32 and overflow, or scale first and not.

ordinary:
  never: the converter has no such op

tolerance:
  why: >
    The squares and their sum round once per term, and the root halves that error. The division and the root add their
    own. A square below the normal range may be lost, which is worth the root of that limit. A window is not judged in a
    type that its sum of squares overflows.
  float: {ulps: area / 2 + 3, floor: 2.0**-62, magnitudes: "squares_times(output, area)"}
  half: {floor: 2.0**-7}

examples:
  padding_is_not_counted:
    attrs: {padding: SAME, filter_width: 2}
    inputs: {input: [[[[1], [-7], [17]]]]}
    outputs: [[[[[5], [13], [17]]]]]
  infinite_result:
    attrs: {filter_width: 2}
    inputs: {input: [[[[-inf], [1]]]]}
    outputs: [[[[[inf]]]]]
