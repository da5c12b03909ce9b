# How each op is attached to a tensor `x` that exists. docs/graphs.md has the language.
libm: [LOGISTIC, TANH, GELU, ELU, EXP, SOFTMAX, LOG_SOFTMAX, POW]
regrid: requantize

groups:
  layers: convolution depthwise dense
  windows: convolution depthwise pool
  binaries: first second with_constant broadcasting
  views: reshape transpose slice split join pad stretch
  fusing: conv depthwise transpose_conv dense pool first/ADD first/SUB first/MUL with_constant/ADD with_constant/MUL
  in_place: clamp curve first second with_constant
  producers: layers matmul pool reduce resize clamp curve normalize first with_constant views shuffle requantize
  consumers: producers second broadcasting matmul_second
  # They need no libm, so that a graph of them may be large.
  plain: layers pool clamp first/ADD first/MUL with_constant/ADD with_constant/MUL
  common: >-
    layers matmul pool reduce/MEAN reduce/SUM resize clamp/RELU clamp/RELU6 unary/LOGISTIC unary/TANH
    unary/HARD_SWISH leaky prelu normalize/SOFTMAX first/ADD first/SUB first/MUL first/MAXIMUM
    second/ADD second/SUB second/MUL with_constant/ADD with_constant/SUB with_constant/MUL broadcasting/ADD
    broadcasting/MUL new_shape transpose box strided halves concat zero_pad depth_to_space requantize

steps:
  conv:
    kind: convolution
    ops: [CONV_2D]
    when: x.rank == 4
    let:
      channels: width()
      kernel: pick([[1, 1], [1, 1], [3, 3], [3, 3], [2, 2], [1, 3], [3, 1]])
      stride_h: pick([1, 1, 2])
      stride_w: stride_h
      dilation_h_factor: pick([1, 1, 1, 2]) if stride_h == 1 and kernel != [1, 1] else 1
      dilation_w_factor: dilation_h_factor
      padding: &padding pick(['SAME', 'VALID']) if min(x.shape[1:3]) > (max(kernel) - 1) * dilation_h_factor else 'SAME'
      fused_activation_function: &activation pick(['NONE', 'NONE', 'NONE', 'NONE', 'RELU', 'RELU', 'RELU6', 'RELU_N1_TO_1'])
      w: weights(x, [channels] + kernel + x.shape[3:], 0)
      b: bias(x, w, channels)
    inputs: [x, w, b]
  depthwise:
    kind: depthwise
    ops: [DEPTHWISE_CONV_2D]
    when: x.rank == 4
    let:
      depth_multiplier: pick([1, 1, 1, 2])
      kernel: pick([[3, 3], [3, 3], [3, 3], [1, 1], [2, 2], [5, 5]])
      stride_h: pick([1, 1, 2])
      stride_w: stride_h
      dilation_h_factor: pick([1, 1, 1, 2]) if stride_h == 1 and kernel != [1, 1] else 1
      dilation_w_factor: dilation_h_factor
      padding: *padding
      fused_activation_function: *activation
      w: weights(x, [1] + kernel + [x.shape[3] * depth_multiplier], 3)
      b: bias(x, w, w.shape[3])
    inputs: [x, w, b]
  transpose_conv:
    kind: convolution
    ops: [TRANSPOSE_CONV]
    when: x.rank == 4
    let:
      channels: width()
      kernel: pick([2, 3])
      stride_h: pick([1, 2, 2])
      stride_w: stride_h
      padding: pick(['SAME', 'VALID'])
      fused_activation_function: pick(['NONE', 'NONE', 'RELU'])
      sides: "[n * stride_h + (kernel - stride_h) * (padding == 'VALID') for n in x.shape[1:3]]"
      w: weights(x, [channels, kernel, kernel, x.shape[3]], 0)
      b: bias(x, w, channels)
    inputs: ["ints(x.shape[:1] + sides + [channels])", w, x, b if chance(0.7) else None]
  dense:
    kind: dense
    ops: [FULLY_CONNECTED]
    when: x.rank >= 2
    let:
      channels: width()
      keep_num_dims: x.rank > 2 and chance(0.6)
      fused_activation_function: *activation
      w: weights(x, [channels, x.shape[-1]], 0, chance(0.4))
      b: bias(x, w, channels) if chance(0.75) else None
    inputs: [x, w, b]
  matmul:
    kind: matmul
    ops: [BATCH_MATMUL]
    when: 2 <= x.rank <= 4
    let:
      adj_x: chance(0.2)
      adj_y: chance(0.3)
      depth: x.shape[-2 if adj_x else -1]
      matrix: "[width(), depth] if adj_y else [depth, width()]"
      w: factor(x, (x.shape[:-2] if chance(0.7) else []) + matrix, depth, chance(0.3))
    inputs: [x, w]
  matmul_second:
    kind: matmul_second
    ops: [BATCH_MATMUL]
    when: 2 <= x.rank <= 4
    let:
      adj_x: chance(0.2)
      adj_y: chance(0.4)
      depth: x.shape[-1 if adj_y else -2]
      w: factor(x, x.shape[:-2] + ([depth, side()] if adj_x else [side(), depth]), depth, chance(0.15))
    inputs: [w, x]
  pool:
    kind: pool
    ops: [MAX_POOL_2D, AVERAGE_POOL_2D]
    when: x.rank == 4
    let:
      filter_height: pick([2, 2, 3])
      filter_width: filter_height
      stride_h: pick([1, 2, 2])
      stride_w: stride_h
      padding: pick(['SAME', 'VALID']) if min(x.shape[1:3]) >= filter_height else 'SAME'
      fused_activation_function: pick(['NONE', 'NONE', 'NONE', 'RELU', 'RELU6'])
    inputs: [x]
  reduce:
    kind: reduce
    ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN]
    # TFLite is wrong on a calibrated int8 SUM (signed_codes_read_as_bytes), so it could witness no such program.
    only: {SUM: float32}
    when: x.rank >= 2
    let:
      axes: "[1, 2] if x.rank == 4 and chance(0.5) else [pick([-1, long_axis(x)])]"
      keep_dims: chance(0.6)
    inputs: [x, ints(axes)]
  resize:
    kind: resize
    ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
    when: x.rank == 4
    let:
      half_pixel_centers: chance(0.5)
      align_corners: not half_pixel_centers and chance(0.4)
      sides: "[2 * n - align_corners for n in x.shape[1:3]]"
    inputs: [x, ints(sides)]

  clamp:
    kind: clamp
    ops: [RELU, RELU6, RELU_N1_TO_1, RELU_0_TO_1]
    only: {RELU_0_TO_1: float32}
    inputs: [x]
    quant: x.quant if chance(0.4) else None
  unary:
    kind: curve
    ops: [LOGISTIC, TANH, HARD_SWISH, GELU, ELU, EXP, ABS, NEG, SQUARE]
    only: {ELU: float32, NEG: float32, SQUARE: float32}
    inputs: [x]
  leaky:
    kind: curve
    ops: [LEAKY_RELU]
    let: {alpha: "pick([0.125, 0.25, f32(0.2)])"}
    inputs: [x]
  prelu:
    kind: curve
    ops: [PRELU]
    when: 2 <= x.rank <= 4
    let: {w: "constant([1] * (x.rank - 2) + x.shape[-1:], span=1)"}
    inputs: [x, w]
  normalize:
    kind: normalize
    ops: [SOFTMAX, L2_NORMALIZATION, LOG_SOFTMAX]
    when: x.rank <= 4 and x.shape[-1] > 1
    inputs: [x]
  # Only for tensors that are known to be positive.
  root:
    kind: root
    ops: [RSQRT, SQRT]
    only: {SQRT: float32}
    inputs: [x]

  first:
    kind: first
    ops: &binary [ADD, SUB, MUL, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, DIV]
    only: &float_division {DIV: float32}
    let:
      fused_activation_function: *activation
      partner: other(x.shape, positive=op == 'DIV')
    inputs: [x, partner]
  second:
    kind: second
    ops: &undivided [ADD, SUB, MUL, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE]
    let:
      fused_activation_function: *activation
      partner: other(x.shape)
    inputs: [partner, x]
  with_constant:
    kind: with_constant
    ops: *binary
    only: *float_division
    let:
      fused_activation_function: *activation
      dims: pick([[], [], x.shape[-1:], x.shape[-1:], [1] * (x.rank - 1) + x.shape[-1:], x.shape])
      partner: constant(dims, span=2, positive=op == 'DIV')
      swapped: op != 'DIV' and chance(0.35)
    inputs: "[partner, x] if swapped else [x, partner]"
  broadcasting:
    kind: broadcasting
    ops: *undivided
    let:
      fused_activation_function: *activation
      grown: "[3 if n == 1 else n for n in x.shape]"
      partner: other(grown if grown != x.shape and chance(0.4) else replaced([pick([1, n]) for n in x.shape], long_axis(x), 1))
      swapped: chance(0.5)
    inputs: "[partner, x] if swapped else [x, partner]"
  twice:
    kind: twice
    ops: [ADD, SUB, MUL, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, CONCATENATION, PACK, BATCH_MATMUL]
    when: 2 <= x.rank <= 4
    let: {axis: "between(0, x.rank - 1)", values_count: 2, adj_x: chance(0.3), adj_y: not adj_x}
    inputs: [x, x]
  sum_of_three:
    kind: first
    ops: [ADD_N]
    only: {ADD_N: float32}
    let: {partner: other(x.shape)}
    inputs: shuffled([x, partner, other(x.shape)])

  new_shape:
    kind: reshape
    ops: [RESHAPE]
    let:
      rank: pick([2, 3, 4, 4, 4])
      dims: refactored(x.shape, rank)
      shape: replaced(dims, 0, -1) if chance(0.3) else dims
    inputs: [x, ints(shape)]
  expand:
    kind: reshape
    ops: [EXPAND_DIMS]
    when: x.rank < 5
    inputs: [x, "ints(between(0, x.rank))"]
  squeeze:
    kind: reshape
    ops: [SQUEEZE]
    when: 1 in x.shape and x.rank > 1
    let: {squeeze_dims: "[pick([i for i, n in enumerate(x.shape) if n == 1])]"}
    inputs: [x]
  transpose:
    kind: transpose
    ops: [TRANSPOSE]
    when: x.rank >= 2
    let:
      last_two: range(x.rank - 2) + [x.rank - 1, x.rank - 2]
      perm: pick([last_two, shuffled(range(x.rank))] + [[0, 3, 1, 2], [0, 2, 3, 1], [0, 2, 1, 3]] * (x.rank == 4))
    inputs: [x, ints(perm)]
  box:
    kind: slice
    ops: [SLICE]
    let:
      axis: &long_axis long_axis(x)
      begin: &begin "[between(1, n // 2) if i == axis or (n > 2 and chance(0.3)) else 0 for i, n in enumerate(x.shape)]"
      end: &end "[n - (n - b > 2 and chance(0.4)) for b, n in zip(begin, x.shape)]"
    inputs: [x, ints(begin), "ints([e - b for b, e in zip(begin, end)])"]
  strided:
    kind: slice
    ops: [STRIDED_SLICE]
    let:
      axis: *long_axis
      begin: *begin
      end: *end
      strides: "[2 if e - b > 2 and chance(0.15) else 1 for b, e in zip(begin, end)]"
      begin_mask: sum([2 ** i for i, b in enumerate(begin) if b == 0]) * chance(0.5)
      shrink_axis_mask: 2 ** axis if x.rank > 2 and chance(0.2) else 0
    inputs: [x, ints(begin), "ints(replaced(end, axis, begin[axis] + 1) if shrink_axis_mask else end)", ints(strides)]
  halves:
    kind: split
    ops: [SPLIT]
    let:
      axis: pick([i for i, n in enumerate(x.shape) if n % 2 == 0 or n % 3 == 0])
      num_splits: pick([k for k in [2, 2, 3] if x.shape[axis] % k == 0])
    inputs: [ints(axis), x]
    outputs: num_splits
  uneven:
    kind: split
    ops: [SPLIT_V]
    let: {axis: *long_axis, cut: "between(1, x.shape[axis] - 1)", num_splits: 2}
    inputs: [x, "ints([cut, x.shape[axis] - cut])", ints(axis)]
    outputs: 2
  unpack:
    kind: split
    ops: [UNPACK]
    when: x.rank > 1
    let: {axis: "pick([i for i, n in enumerate(x.shape) if 2 <= n <= 4])", num: "x.shape[axis]"}
    inputs: [x]
    outputs: num
  concat:
    kind: join
    ops: [CONCATENATION]
    let:
      axis: pick([x.rank - 1, between(0, x.rank - 1)])
      dims: replaced(x.shape, axis, pick([x.shape[axis], between(1, x.shape[axis])]))
      partner: other(dims) if chance(0.8) else constant(dims)
      parts: shuffled([x, partner] + ([other(dims)] if chance(0.2) else []))
    inputs: parts
  pack:
    kind: join
    ops: [PACK]
    when: x.rank < 5
    let: {axis: "between(0, x.rank)", values_count: 2, partner: other(x.shape)}
    inputs: shuffled([x, partner])
  zero_pad:
    kind: pad
    ops: [PAD]
    let:
      axes: &padded_axes "[1, 2] if x.rank == 4 and chance(0.7) else [between(0, x.rank - 1), x.rank - 1]"
      margin: &margin pick([[1, 1], [0, 1], [1, 0], [2, 1]])
      paddings: &paddings "[margin if i in axes else [0, 0] for i in range(x.rank)]"
    inputs: [x, ints(paddings)]
  value_pad:
    kind: pad
    ops: [PADV2]
    let: {axes: *padded_axes, margin: *margin, paddings: *paddings}
    inputs: [x, ints(paddings), "constant([])"]
  mirror_pad:
    kind: pad
    ops: [MIRROR_PAD]
    let: {axes: *padded_axes, margin: *margin, paddings: *paddings, mode: "pick(['REFLECT', 'SYMMETRIC'])"}
    inputs: [x, ints(paddings)]
  broadcast_to:
    kind: stretch
    ops: [BROADCAST_TO]
    when: 1 in x.shape or x.rank < 4
    let: {dims: "[between(2, 3) if n == 1 else n for n in x.shape] if 1 in x.shape else [between(2, 3)] + x.shape"}
    inputs: [x, ints(dims)]
  tile:
    kind: stretch
    ops: [TILE]
    let: {axis: "between(0, x.rank - 1)"}
    inputs: [x, "ints(replaced([1] * x.rank, axis, 2))"]
  depth_to_space:
    kind: shuffle
    ops: [DEPTH_TO_SPACE]
    when: x.rank == 4 and x.shape[3] % 4 == 0
    let: {block_size: 2}
    inputs: [x]
  space_to_depth:
    kind: shuffle
    ops: [SPACE_TO_DEPTH]
    when: x.rank == 4 and x.shape[1] % 2 == 0 and x.shape[2] % 2 == 0
    let: {block_size: 2}
    inputs: [x]
  gather:
    kind: shuffle
    ops: [GATHER]
    let: {axis: *long_axis}
    inputs: [x, "ints(shuffled(range(x.shape[axis]))[:between(2, x.shape[axis])])"]
  reverse:
    kind: shuffle
    ops: [REVERSE_V2]
    inputs: [x, "ints([long_axis(x)])"]
  to_batch:
    kind: batch_blocks
    ops: [SPACE_TO_BATCH_ND]
    inputs: [x, "ints([2, 2])", "ints([[2, 2 + n % 2] for n in x.shape[1:3]])"]
  from_batch:
    kind: batch_blocks
    ops: [BATCH_TO_SPACE_ND]
    let: {crops: [[0, 0], [0, 0]]}
    inputs: [x, "ints([2, 2])", ints(crops)]

  requantize:
    kind: requantize
    ops: [QUANTIZE]
    only: {QUANTIZE: int8}
    let: {grid: "calibrated(x, pick([0.7, 1.3, 1.9]))"}
    inputs: [x]
    quant: grid
  quantize:
    kind: conversion
    ops: [QUANTIZE]
    let: {stretch: 1.02}
    inputs: [x]
    type: int8
    quant: calibrated(x, stretch)
  dequantize:
    kind: conversion
    ops: [DEQUANTIZE]
    inputs: [x]
    type: float32
  signed:
    kind: conversion
    ops: [QUANTIZE]
    inputs: [x]
    type: int8
    quant: quant(x.scale, x.zero_point - 128)
  unsigned:
    kind: conversion
    ops: [QUANTIZE]
    inputs: [x]
    type: uint8
    quant: quant(x.scale, x.zero_point + 128)
  to_whole_numbers:
    kind: conversion
    ops: [CAST]
    let: {in_data_type: "'FLOAT32'", out_data_type: "'INT32'"}
    inputs: [x]
    type: int32
  to_floats:
    kind: conversion
    ops: [CAST]
    let: {in_data_type: "'INT32'", out_data_type: "'FLOAT32'"}
    inputs: [x]
    type: float32

  # A pattern sets what these read beside `x`.
  compare:
    kind: mask
    ops: [GREATER, LESS, GREATER_EQUAL]
    inputs: [x, partner]
    type: bool
  choose:
    kind: mask
    ops: [SELECT, SELECT_V2]
    inputs: [mask, x, partner]
  measure:
    kind: dynamic
    ops: [SHAPE]
    let: {out_type: "'INT32'"}
    inputs: [x]
    type: int32
  shaped_by:
    kind: dynamic
    ops: [RESHAPE, BROADCAST_TO]
    inputs: [x, dims]
  pick_greatest:
    kind: dynamic
    ops: [ARG_MAX]
    let: {output_type: "'INT32'"}
    inputs: [x, ints(-1)]
    type: int32
  look_up:
    kind: dynamic
    ops: [GATHER]
    inputs: [x, picks]
  to_the_end:
    kind: dynamic
    ops: [SLICE]
    inputs: [x, "ints([0] * (x.rank - 1) + [1])", "ints([-1] * x.rank)"]
