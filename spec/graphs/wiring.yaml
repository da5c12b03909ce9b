# Tensors with more than one reader, which an in-place kernel or a fusion must not destroy.
one_tensor_as_both_operands:
  why: A kernel that works in place, or a binding that expects distinct tensors, fails on x × x.
  types: [float32]
  inputs: {x: {shape: [3, 7]}}
  nodes:
    squares: {op: MUL, inputs: [x, x]}
    y: {op: SUB, inputs: [squares, x]}

residual_around_an_activation:
  why: The activation must not overwrite an input that is read again.
  types: [float32]
  inputs: {x: {shape: [1, 3, 3, 4]}}
  nodes:
    negated: {op: NEG, inputs: [x]}
    positive: {op: RELU, inputs: [negated]}
    y: {op: ADD, inputs: [positive, negated]}

one_tensor_concatenated_twice:
  why: A producer that writes straight into the concatenation can fill only one of its two places.
  types: [float32, int8]
  inputs: {x: {shape: [2, 3]}}
  constants: {order: {type: int32, value: [1, 0]}}
  nodes:
    moved: {op: TRANSPOSE, inputs: [x, order]}
    y: {op: CONCATENATION, inputs: [moved, moved], attrs: {axis: 0}}

intermediate_before_activation_as_output:
  why: Folding the activation in would clamp an output that must not be.
  types: [float32, int8]
  inputs: {x: {shape: [2, 5]}}
  constants:
    weights: {shape: [6, 5], role: weights}
    bias: {shape: [6], role: bias}
  nodes:
    sums: {op: FULLY_CONNECTED, inputs: [x, weights, bias]}
    y: {op: RELU, inputs: [sums]}
  outputs: [y, sums]

padded_intermediate_as_output:
  why: A PAD that is folded into its reader must still be computed when it is an output.
  types: [float32, int8]
  inputs: {x: {shape: [1, 3, 3, 2]}}
  constants:
    paddings: {type: int32, value: [[0, 0], [1, 1], [1, 1], [0, 0]]}
    weights: {shape: [2, 3, 3, 2], role: weights}
    bias: {shape: [2], role: bias}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y: {op: CONV_2D, inputs: [padded, weights, bias], attrs: {padding: VALID}}
  outputs: [padded, y]

reshaped_intermediate_as_output:
  why: A RESHAPE shares its input's memory, which the next op must then not reuse.
  types: [float32]
  # No zero: NEG's negative zero belongs to the edge tier, and is not what this graph asks about.
  inputs: {x: {shape: [2, 6], value: "range(-13, 11, 2)"}}
  constants: {shape: {type: int32, value: [3, 4]}}
  nodes:
    sizes: {op: ABS, inputs: [x]}
    reshaped: {op: RESHAPE, inputs: [sizes, shape]}
    y: {op: NEG, inputs: [reshaped]}
  outputs: [sizes, y]
