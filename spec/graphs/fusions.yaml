# Patterns that backends fuse. Float data are small whole numbers, so every intermediate is exact in any order of
# summation, and an output needs only the tolerance of the op that makes it.
pad_into_conv:
  why: A fused PAD becomes the convolution's own padding, which is not SAME when it is lopsided.
  types: [float32, int8]
  inputs: {x: {shape: [1, 4, 5, 2]}}
  constants:
    paddings: {type: int32, value: [[0, 0], [2, 0], [0, 1], [0, 0]]}
    weights: {shape: [3, 3, 2, 2], role: weights}
    bias: {shape: [3], role: bias}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y: {op: CONV_2D, inputs: [padded, weights, bias], attrs: {padding: VALID, stride_h: 2}}

pad_into_same_conv:
  why: The PAD's padding and the convolution's own add up.
  types: [float32, int8]
  inputs: {x: {shape: [1, 3, 4, 2]}}
  constants:
    paddings: {type: int32, value: [[0, 0], [1, 1], [1, 1], [0, 0]]}
    weights: {shape: [2, 3, 3, 2], role: weights}
    bias: {shape: [2], role: bias}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y: {op: CONV_2D, inputs: [padded, weights, bias], attrs: {padding: SAME}}

channel_pad_into_conv:
  why: Padding along channels cannot become spatial padding.
  types: [float32, int8]
  inputs: {x: {shape: [1, 3, 3, 2]}}
  constants:
    paddings: {type: int32, value: [[0, 0], [1, 0], [0, 0], [1, 0]]}
    weights: {shape: [2, 2, 2, 3], role: weights}
    bias: {shape: [2], role: bias}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y: {op: CONV_2D, inputs: [padded, weights, bias], attrs: {padding: VALID}}

pad_into_depthwise:
  why: The stride-2 block of MobileNets, padded at the bottom and right only.
  types: [float32, int8]
  inputs: {x: {shape: [1, 4, 6, 3]}}
  constants:
    paddings: {type: int32, value: [[0, 0], [0, 1], [0, 1], [0, 0]]}
    weights: {shape: [1, 3, 3, 3], role: weights}
    bias: {shape: [3], role: bias}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y:
      op: DEPTHWISE_CONV_2D
      inputs: [padded, weights, bias]
      attrs: {padding: VALID, stride_h: 2, stride_w: 2, depth_multiplier: 1}

pad_into_max_pool:
  why: A PAD's zeros take part in the maximum, where a pool's own padding does not.
  types: [float32]
  inputs: {x: {value: [[[[-1], [-2], [-3]], [[-4], [-5], [-6]]]]}}
  constants: {paddings: {type: int32, value: [[0, 0], [0, 1], [0, 1], [0, 0]]}}
  nodes:
    padded: {op: PAD, inputs: [x, paddings]}
    y: {op: MAX_POOL_2D, inputs: [padded], attrs: {padding: VALID, filter_height: 2, filter_width: 2}}

transpose_into_matmul:
  why: A swap of the last two axes may become adj_y.
  types: [float32]
  inputs: {a: {shape: [2, 3, 4]}, b: {shape: [2, 5, 4]}}
  constants: {order: {type: int32, value: [0, 2, 1]}}
  nodes:
    swapped: {op: TRANSPOSE, inputs: [b, order]}
    y: {op: BATCH_MATMUL, inputs: [a, swapped]}

transpose_into_adjoint_matmul:
  why: A swap of the last two axes cancels an adj_y that is already set.
  types: [float32]
  inputs: {a: {shape: [2, 3, 3]}, b: {shape: [2, 3, 3]}}
  constants: {order: {type: int32, value: [0, 2, 1]}}
  nodes:
    swapped: {op: TRANSPOSE, inputs: [b, order]}
    y: {op: BATCH_MATMUL, inputs: [a, swapped], attrs: {adj_y: true}}

transpose_into_both_sides_of_matmul:
  why: This order moves the batch axes too, so it cannot become an adjoint.
  types: [float32]
  inputs: {x: {shape: [1, 2, 2, 2], value: range(8)}}
  constants: {order: {type: int32, value: [0, 3, 1, 2]}}
  nodes:
    moved: {op: TRANSPOSE, inputs: [x, order]}
    y: {op: BATCH_MATMUL, inputs: [moved, moved]}

conv_into_relu6:
  why: An activation is folded into the clamp of the op before it.
  types: [float32, int8]
  inputs: {x: {shape: [1, 4, 4, 2]}}
  constants:
    weights: {shape: [3, 1, 1, 2], role: weights}
    bias: {shape: [3], role: bias}
  nodes:
    sums: {op: CONV_2D, inputs: [x, weights, bias], attrs: {padding: VALID}}
    y: {op: RELU6, inputs: [sums]}

clamped_add_into_relu:
  why: Folding a second activation must narrow the first one's range, not replace it.
  types: [float32, int8]
  inputs: {a: {shape: [3, 7]}, b: {shape: [7]}}
  nodes:
    sums: {op: ADD, inputs: [a, b], attrs: {fused_activation_function: RELU_N1_TO_1}}
    y: {op: RELU, inputs: [sums]}

dequantize_into_fully_connected:
  why: Dequantized weights may be folded, or run as a hybrid layer that also quantizes the input.
  types: [float32]
  inputs: {x: {shape: [2, 7]}}
  constants:
    codes: {type: int8, shape: [3, 7], quant: "quant(0.25, 3)"}
    bias: {shape: [3]}
  nodes:
    weights: {op: DEQUANTIZE, inputs: [codes], type: float32}
    y: {op: FULLY_CONNECTED, inputs: [x, weights, bias]}

half_weights_into_fully_connected:
  why: The form that a model converted to float16 takes.
  types: [float32]
  inputs: {x: {shape: [2, 7]}}
  constants:
    halves: {type: float16, shape: [3, 7]}
    bias: {shape: [3]}
  nodes:
    weights: {op: DEQUANTIZE, inputs: [halves], type: float32}
    y: {op: FULLY_CONNECTED, inputs: [x, weights, bias]}

split_into_concatenation:
  why: The pair cancels only when the axis and the order are the same; here the halves change places.
  types: [float32, int8]
  inputs: {x: {shape: [2, 6]}}
  constants: {axis: {type: int32, value: 1}}
  nodes:
    left right: {op: SPLIT, inputs: [axis, x], attrs: {num_splits: 2}}
    y: {op: CONCATENATION, inputs: [right, left], attrs: {axis: 1}}

split_into_concatenation_on_another_axis:
  why: The same parts in the same order, but the pair does not cancel.
  types: [float32, int8]
  inputs: {x: {shape: [2, 6]}}
  constants: {axis: {type: int32, value: 1}}
  nodes:
    left right: {op: SPLIT, inputs: [axis, x], attrs: {num_splits: 2}}
    y: {op: CONCATENATION, inputs: [left, right], attrs: {axis: 0}}

transpose_into_transpose:
  why: Two orders compose one way round only.
  types: [float32, int8]
  inputs: {x: {shape: [3, 3, 3]}}
  constants: {first: {type: int32, value: [1, 2, 0]}, second: {type: int32, value: [0, 2, 1]}}
  nodes:
    moved: {op: TRANSPOSE, inputs: [x, first]}
    y: {op: TRANSPOSE, inputs: [moved, second]}
