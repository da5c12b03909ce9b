op: STABLEHLO_REDUCE_WINDOW
summary: Spreads and pads the input with an initial value, then combines that value with the elements of each window.
use: [folds_windows]
options: StablehloReduceWindowOptions
excluded:
  several_inputs: StableHLO reduces several tensors together, and TFLite takes one.

attrs:
  window_dimensions: {}
  window_strides: {default: []}
  base_dilations: {default: []}
  window_dilations: {default: []}
  padding: {default: []}
  reduce_function: {region: body_subgraph_index}

let:
  ones: "[1] * len(window_dimensions)"
  window: window_dimensions
  steps: window_strides or ones
  gaps: window_dilations or ones
  spread: base_dilations or ones
  edges: padding or [0, 0] * len(ones)
rules:
  options_of_one_length:
    holds: len(steps) == len(gaps) == len(spread) == len(edges) / 2 == len(ones)
  positive:
    holds: min(window + steps + gaps + spread + [1]) > 0
unchecked:
  crops_no_more_than_there_is:
    holds: min(padded_shape + [0]) >= 0
    why: TFLite sizes a tensor by the negative number.
undefined:
  start_not_neutral:
    kind: ambiguous
    when: computes and init_value.item != (function == 'MUL')
    why: StableHLO lets a kernel use the initial value any number of times.
  nothing_to_pad:
    kind: past_limit
    when: 0 in input.shape + padded_shape
    why: TFLite refuses padding that leaves nothing, and gives an empty axis a negative length when it spreads it.

examples:
  max_pool_padded_at_the_end:
    attrs: {window_dimensions: [2], window_strides: [2], padding: [0, 1], reduce_function: MAXIMUM}
    inputs: {input: [-5, -2, -1, -7, -9], init_value: -100}
    outputs: [[-2, -1, -9]]
  spread_then_cropped:
    why: Spread, it is 1 0 2 0 3. One element goes at the start, and two zeros come at the end.
    attrs: {window_dimensions: [3], base_dilations: [2], padding: [-1, 2], reduce_function: ADD}
    inputs: {input: [1, 2, 3], init_value: 0}
    outputs: [[2, 5, 3, 3]]
