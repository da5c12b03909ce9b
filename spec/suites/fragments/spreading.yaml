# A transposed convolution. `image` is its input, and the windows slide over its output.
use: [convolving]
factors:
  # With a stride, several sizes of output fit one input: SAME may be shorter than usual, and VALID longer.
  output_size: [usual, other]
  has_bias: [true, false]
draw:
  extents: >
    [{'even': pick([4, 4, 6]), 'odd': pick([3, 5]), 'one': 1, 'two': 2, 'window': taps}.get(kind, kind)
    for kind, taps in zip(image, kernel)]
  slacks: "[between(1, step - 1) if output_size == 'other' and step > 1 else 0 for step in stride]"
  output_extents: >
    [n * step - slack if padding == 'SAME' else (n - 1) * step + reach + slack
    for n, step, reach, slack in zip(extents, stride, reaches, slacks)]
inputs:
  output_shape: {value: "[batch] + output_extents + [channels_out]"}
  input: {shape: "[batch] + extents + [channels_in]", fill: "activations(terms, weighted=True)"}
  bias: {shape: [channels_out], fill: "offsets('input', 'weights', spread)", present: has_bias}
