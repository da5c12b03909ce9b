op: REDUCE_WINDOW
summary: Combines an initial value with the elements of each window that lies inside the input.
use: [folds_windows]
options: ReduceWindowOptions

inputs:
  window_shape: {type: int64, part: parameter}
  window_strides: {type: int64, part: parameter}
  window_dilations: {type: int64, part: parameter}
attrs:
  reduce_function: {enum: ReduceWindowFunction}

let:
  window: list(window_shape.values)
  steps: list(window_strides.values)
  gaps: list(window_dilations.values)
  spread: "[1] * input.rank"
  edges: "[0, 0] * input.rank"
undefined:
  window_fed:
    kind: past_limit
    when: not (window_shape.constant and window_strides.constant and window_dilations.constant)
    why: TFLite takes only constants.
  unordered:
    kind: ambiguous
    when: selects and any(each.has_nan or each.has_negative_zero for each in [input, init_value])
    why: Nothing says whether a NaN wins, or which zero does. In TFLite it depends on the order.

examples:
  sums_from_ten:
    attrs: {reduce_function: ADD}
    inputs: {input: [[1, 2, 3], [4, 5, 6]], init_value: 10, window_shape: [2, 2], window_strides: [1, 1], window_dilations: [1, 1]}
    outputs: [[[22, 26]]]
  strided_and_dilated:
    why: The windows are the elements 0 and 3, and 2 and 5. A third would leave the input.
    attrs: {reduce_function: MAXIMUM}
    inputs: {input: [-4, 9, -1, -6, 9, -3, 9], init_value: -100, window_shape: [2], window_strides: [2], window_dilations: [3]}
    outputs: [[-4, -1]]
