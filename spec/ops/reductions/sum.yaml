op: SUM
summary: Adds up the elements along a set of axes.
use: [reducer_scaled_sum]
version: 2 if T == 'int8' else 1
excluded:
  bool: Only the reference kernel takes it, by accident of a shared template. REDUCE_ANY is for booleans.

let:
  multiplier: input.scale / output.scale

ordinary:
  types: {T: [float32, int32, int64, qint8, quint8, qint16]}

tolerance:
  why: One rounding per float term, in any order. Codes add up exactly and are requantized once.
  # Double rounding is itself biased where its second shift is a single bit.
  quantized: {steps: 1, bias: 0.25, bias_when: not 0.25 <= multiplier < 0.5}

examples:
  columns:
    inputs: {input: [[1, 2, 3], [10, 20, 30]], axis: [0]}
    outputs: [[11, 22, 33]]
  one_axis_by_both_names:
    attrs: {keep_dims: true}
    inputs: {input: [[1, 2, 3], [10, 20, 30]], axis: [1, -1]}
    outputs: [[[6], [60]]]
  no_axes:
    inputs: {input: [1, 2], axis: []}
    outputs: [[1, 2]]
  saturates:
    why: The reference kernel of tflite-runtime 2.14 wraps to -56.
    types: {T: int8}
    quant: {input: quant(1), output: quant(1)}
    inputs: {input: [100, 100], axis: [0]}
    outputs: [127]
  signed_zero_points:
    types: {T: int8}
    quant: {input: "quant(0.5, -10)", output: "quant(2, -5)"}
    inputs: {input: [[2, 6], [50, 10]], axis: [1]}
    outputs: [[2, 15]]
  zero_point_of_each_term:
    types: {T: uint8}
    quant: {input: "quant(0.5, 10)", output: "quant(1, 100)"}
    inputs: {input: [12, 14, 2], axis: [0]}
    outputs: [99]
  quantized_sum_of_nothing:
    types: {T: int8}
    quant: {input: "quant(1, 3)", output: "quant(1, 5)"}
    shapes: {input: [2, 0]}
    inputs: {input: [], axis: [1]}
    outputs: [[5, 5]]
  far_past_the_output_range:
    types: {T: int16}
    quant: {input: quant(1), output: quant(2**-15)}
    inputs: {input: [30000, 30000, 30000, 10000], axis: [0]}
    outputs: [32767]
  axis_past_the_rank:
    inputs: {input: [[1, 2, 3], [10, 20, 30]], axis: [2]}
    breaks: axis_in_range
    control: columns
