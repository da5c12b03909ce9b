# An op that combines the elements along a set of axes. `parts` holds the elements behind each output.
options: ReducerOptions

inputs:
  input: {type: T}
  axis: {type: int32, part: parameter, role: axis}
outputs:
  output: {type: T, shape: "[1 if a in axes else n for a, n in enumerate(input.shape) if keep_dims or a not in axes]"}
attrs:
  keep_dims: {default: false}

let:
  starts: "[from_start(a, input.rank) for a in axis.values] if input.rank else []"
  axes: sorted(set(starts))
  depth: prod(input.shape[a] for a in axes)
  parts: axis_groups(input, axes)
  reduces_nothing: depth == 0 and output.size > 0
rules:
  axis_in_range:
    holds: input.rank == 0 or all(is_axis(a, input.rank) for a in axis.values)
undefined:
  axis_of_a_scalar:
    kind: ambiguous
    when: input.rank == 0 and axis.size > 0
    why: TFLite ignores any axis named for a scalar. Refusing it is as right.

dialects:
  nnapi:
    source: Android NNAPI, NeuralNetworks.h, whose reductions give shape [1] where TFLite gives a scalar.
    takes: 0 < input.rank <= 4 and axis.rank == 1 and len(axes) > 0 and (keep_dims or len(axes) < input.rank)
