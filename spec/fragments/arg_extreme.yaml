# ARG_MAX and ARG_MIN.
version: 3 if T == 'bool' else 2 if T == 'int8' else 1
types:
  - {T: [float32, uint8, int8, int32, bool], A: [int32, int64], I: [int32, int64]}

inputs:
  input: {type: T}
  axis: {type: A, part: parameter, role: axis}
outputs:
  output: {type: I, part: index, shape: "input.shape[:at] + input.shape[at + 1:]"}
attrs:
  output_type: {enum: TensorType}

let:
  at: from_start(axis.item, input.rank)
  extent: input.shape[at]
rules:
  one_axis:
    holds: axis.size == 1
  axis_in_range:
    holds: is_axis(axis.item, input.rank)
  axis_not_empty:
    holds: extent > 0 or 0 in input.shape[:at] + input.shape[at + 1:]
undefined:
  has_nan:
    kind: ambiguous
    when: input.has_nan
    why: A NaN may win, lose or hide what follows it. TFLite's own kernels give ARG_MIN of [5, 3, NaN, 1, 8] as 1.
  empty_axis_of_nothing:
    kind: ambiguous
    when: extent == 0
    why: No index is asked of the empty axis, so either answer is defensible. TFLite refuses.

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_ARGMAX and ARGMIN, which give the shape [1] where TFLite gives a scalar.
    types: [{T: [float32, uint8, int8, int32], A: [int32], I: [int32]}]
    takes: input.rank > 1
