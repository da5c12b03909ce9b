op: MAX_POOL_2D
summary: Takes the greatest element of each window of an image, channel by channel.
use: [pool]
types: [{T: [float32, int8, uint8, int16]}]

undefined:
  nan_in_the_input:
    kind: ambiguous
    when: input.has_nan
    why: A maximum may keep a NaN or skip it. TFLite's kernel sets differ, and so do processors.
  zeros_tie:
    kind: ambiguous
    when: >
      input.has_negative_zero and 0 in output.values and (fused_activation_function in ('RELU', 'RELU6')
      or input.has_positive_zero)
    why: The two zeros are equal, so either may be the greater.

ordinary:
  types: {T: [float32, qint8, quint8, qint16]}

tolerance:
  why: >
    A maximum is one of its inputs. Where an activation's bound lies halfway between two codes, TFLite rounds it away
    from zero and XNNPACK to even, and either is sound.
  quantized:
    steps: >
      1 if fused_activation_function in ('RELU6', 'RELU_N1_TO_1')
      and abs((6 if fused_activation_function == 'RELU6' else 1) / output.scale % 1 - 0.5) < 1e-4 else 0

examples:
  padding_never_wins:
    attrs: {padding: SAME, filter_width: 3}
    inputs: {input: [[[[-5], [-7], [-9], [-6]]]]}
    outputs: [[[[[-5], [-5], [-6], [-6]]]]]
  activation_in_codes:
    why: RELU6 keeps the codes from -20 to -8.
    types: {T: int8}
    attrs: {filter_width: 2, stride_w: 2, fused_activation_function: RELU6}
    inputs: {input: [[[[-30], [-25], [-15], [-12], [-9], [40]]]]}
    quant: {input: "quant(0.5, -20)", output: "quant(0.5, -20)"}
    outputs: [[[[[-20], [-12], [-8]]]]]
  infinite_result:
    attrs: {filter_width: 2}
    inputs: {input: [[[[inf], [-inf], [-inf]]]]}
    outputs: [[[[[inf], [-inf]]]]]
