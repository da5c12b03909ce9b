# An op that combines the elements of each window, starting from a given value.
takes:
  reduce_function: What it combines them with.
  window: The window's extent along each axis.
  steps: How far it moves.
  gaps: How far apart its elements lie.
  spread: How far apart the input's elements are put first.
  edges: The padding before and after each axis. Negative padding crops.
use: [combines_parts]
types:
  - T: [float32, float64, int8, uint8, int16, int32, int64, bool]

inputs:
  input: {type: T}
  init_value: {type: T}
outputs:
  output:
    type: T
    shape: "[max((dim - span) // step + 1, 0) for dim, span, step in zip(padded_shape, spans, steps)]"
    quantized_as: input

let:
  function: reduce_function
  depth: prod(window) + 1
  spans: "[(size - 1) * gap + 1 for size, gap in zip(window, gaps)]"
  padded_shape: >
    [max((dim - 1) * gap + 1, 0) + low + high for dim, gap, low, high in zip(input.shape, spread, edges[::2], edges[1::2])]
  parts: window_groups(input, init_value, window, steps, gaps, spread, edges)
unchecked:
  one_initial_value:
    holds: init_value.size == 1
    why: TFLite reads the first.
  a_number_per_axis:
    holds: len(window) == len(steps) == len(gaps) == input.rank
    why: TFLite reads as many as the input has axes.
  positive_steps:
    holds: min(window + steps + gaps + [1]) > 0
    why: REDUCE_WINDOW takes them on trust, and may divide by zero.
undefined:
  unknown_function:
    kind: unmodelled
    when: function not in ['ADD', 'MUL', 'MAXIMUM', 'MINIMUM', 'ALL', 'ANY']
    why: TFLite has no other.
  rank_out_of_range:
    kind: past_limit
    when: not 1 <= input.rank <= 6
    why: TFLite takes ranks from 1 to 6.
  quantized_differently:
    kind: past_limit
    when: not input.quant == init_value.quant == output.quant
    why: TFLite compares codes without reading their scales.
