# The blocks of real networks, in the forms that converters write.
inverted_residual:
  why: MobileNetV2's block, with its skip connection.
  factors: {calls: [once, again, resized]}
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    wide: &expansion
      step: conv
      reads: x
      set: {kernel: [1, 1], stride_h: 1, channels: "n * pick([3, 4, 6])", fused_activation_function: "'RELU6'"}
    mixed:
      step: depthwise
      reads: wide
      set: &same {kernel: [3, 3], stride_h: 1, dilation_h_factor: 1, depth_multiplier: 1, padding: "'SAME'", channels: n, fused_activation_function: "'RELU6'"}
    narrow: &projection
      step: conv
      reads: mixed
      set: &pointwise {kernel: [1, 1], stride_h: 1, channels: n, fused_activation_function: "'NONE'"}
    y: {step: second/ADD, reads: narrow, set: &plus_x {partner: x, fused_activation_function: "'NONE'"}}
  cross: [[calls, size]]

strided_inverted_residual:
  why: Keras pads the stride-2 block by a PAD of its own.
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    wide: *expansion
    padded: {step: zero_pad, reads: wide, set: {axes: [1, 2], margin: "[x.shape[1] % 2, 1]"}}
    mixed:
      step: depthwise
      reads: padded
      set: {kernel: [3, 3], stride_h: 2, depth_multiplier: 1, padding: "'VALID'", fused_activation_function: "'RELU6'"}
    narrow: *projection

resnet:
  why: ResNet's block, whose ADD has the activation.
  factors: {calls: [once, again]}
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    a: {step: conv, reads: x, set: *same}
    b: {step: conv, reads: a, set: {kernel: [3, 3], stride_h: 1, padding: "'SAME'", channels: n, fused_activation_function: "'NONE'"}}
    y: {step: first/ADD second/ADD, reads: b, set: {partner: x, fused_activation_function: "'RELU'"}}
  cross: [[y, size], [calls]]

projected_skip:
  why: Two convolutions of one input meet in an ADD, into either of which it may be fused.
  let: {x: fed(shape(4)), n: width()}
  nodes:
    a: {step: conv, reads: x, set: {kernel: [3, 3], stride_h: 2, padding: "'SAME'", channels: n, fused_activation_function: "'NONE'"}}
    b: {step: conv, reads: x, set: {kernel: [1, 1], stride_h: 2, channels: n, fused_activation_function: "'NONE'"}}
    y: {step: first/ADD, reads: a, set: {partner: b, fused_activation_function: "'RELU'"}}

blaze:
  why: BlazeFace pools its skip and pads it along the channels.
  let: {x: fed(shape(4)), n: "x.shape[3] + 4"}
  nodes:
    mixed: {step: depthwise, reads: x, set: {stride_h: 2, depth_multiplier: 1, padding: "'SAME'", fused_activation_function: "'NONE'"}}
    narrow: *projection
    pooled: {step: pool/MAX_POOL_2D, reads: x, set: {filter_height: 2, stride_h: 2, padding: "'SAME'", fused_activation_function: "'NONE'"}}
    padded: {step: zero_pad, reads: pooled, set: {axes: [3], margin: [0, 4]}}
    sum: {step: first/ADD, reads: padded, set: {partner: narrow, fused_activation_function: "'NONE'"}}
    y: {step: clamp/RELU prelu, reads: sum}
  cross: [[y, size]]

squeeze_and_excite:
  why: EfficientNet's gate. The input lives until a MUL broadcasts the gate over it.
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    pooled: &squeezed {step: reduce/MEAN, reads: x, set: {axes: [1, 2], keep_dims: True}}
    few: &few
      step: conv dense
      reads: pooled
      set: {kernel: [1, 1], stride_h: 1, keep_num_dims: True, channels: "max(n // 4, 3)", fused_activation_function: "'RELU'"}
    many: &many {like: few, reads: few, anew: [w, b], set: {channels: n, fused_activation_function: "'NONE'"}}
    gate: {step: unary/LOGISTIC, reads: many}
    y: &gated {step: second/MUL first/MUL, reads: gate, set: *plus_x}
  cross: [[few, size], [y]]

hard_squeeze_and_excite:
  why: MobileNetV3's gate, a hard sigmoid spelt as an ADD with RELU6 and a MUL.
  factors: {calls: [once, resized]}
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    pooled: *squeezed
    few: *few
    many: *many
    raised: {step: first/ADD, reads: many, set: {partner: number(3), fused_activation_function: "'RELU6'"}}
    gate: {step: first/MUL, reads: raised, set: &sixth {partner: number(1 / 6), fused_activation_function: "'NONE'"}}
    y: *gated
  cross: [[calls, size]]

swish:
  why: x × sigmoid(x) is matched and replaced by one kernel.
  nodes:
    a: {step: conv dense, reads: x, set: &linear {fused_activation_function: "'NONE'"}}
    gate: {step: unary/LOGISTIC, reads: a}
    y: {step: first/MUL second/MUL, reads: gate, set: {partner: a, fused_activation_function: "'NONE'"}}
  cross: [[y, size]]

hard_swish:
  why: It is matched and replaced by HARD_SWISH, which is right only for its own constants.
  factors: {offset: [3, 2]}
  nodes:
    raised: {step: first/ADD, reads: x, set: {partner: number(offset), fused_activation_function: "'RELU6'"}}
    product: {step: second/MUL, reads: raised, set: *plus_x}
    y: {step: first/MUL, reads: product, set: *sixth}
  cross: [[offset]]

leaky_relu:
  why: The greater of x and a multiple of x is replaced by LEAKY_RELU or ABS, which holds only for some multiples.
  factors: {slope: ["0.25", "-1", "1.5"]}
  nodes:
    scaled: {step: first/MUL, reads: x, set: {partner: number(float(slope)), fused_activation_function: "'NONE'"}}
    y: {step: second/MAXIMUM first/MINIMUM, reads: scaled, set: {partner: x}}
  cross: [[slope, y]]

clip:
  why: A MINIMUM and a MAXIMUM with scalars become one clamp, which is folded into the layer before them.
  nodes:
    a: {step: conv dense first/ADD, reads: x, set: *linear}
    capped: {step: first/MINIMUM second/MINIMUM, reads: a, set: {partner: number(2.5)}}
    y: {step: first/MAXIMUM second/MAXIMUM, reads: capped, set: {partner: number(-1.5)}}
  cross: [[a]]

attention:
  why: Scaled dot-product attention, which backends replace by one kernel.
  factors: {keys: [adjoint, transposed], calls: [once, again]}
  let:
    x: fed([1, between(1, 3), side(), width()], span=2)
    length: side() + 1
    k: fed(x.shape[:2] + ([length, x.shape[3]] if keys == 'adjoint' else [x.shape[3], length]), span=2)
  nodes:
    scores: {step: matmul, reads: x, set: {w: k, adj_x: False, adj_y: keys == 'adjoint'}}
    scaled: {step: first/MUL, reads: scores, set: {partner: number(0.25), fused_activation_function: "'NONE'"}}
    masked: {step: first/ADD, reads: scaled, set: {partner: "fed([1, 1, x.shape[2], length], span=2)", fused_activation_function: "'NONE'"}}
    shares: {step: normalize/SOFTMAX, reads: masked}
    y: {step: matmul, reads: shares, set: {w: "fed(x.shape[:2] + [length, x.shape[3]])", adj_x: False, adj_y: False}}
  cross: [[keys, size], [calls]]

attention_heads:
  why: Heads are split off by a RESHAPE and a TRANSPOSE, which a backend folds into the products.
  let: {x: "fed([1, side(), 2 * (width() // 2 + 1)], span=2)", heads: "[1, x.shape[1], 2, x.shape[2] // 2]"}
  nodes:
    split: {step: new_shape, reads: x, set: {dims: heads}}
    queries: {step: transpose, reads: split, set: {perm: [0, 2, 1, 3]}}
    keys: {step: transpose, reads: "fed(heads, span=1)", set: {perm: [0, 2, 3, 1]}}
    scores: {step: matmul, reads: queries, set: {w: keys, adj_x: False, adj_y: False}}
    shares: {step: normalize/SOFTMAX, reads: scores}
    mixed: {step: matmul, reads: shares, set: {w: queries, adj_x: False, adj_y: False}}
    merged: {step: transpose, reads: mixed, set: {perm: [0, 2, 1, 3]}}
    y: {step: new_shape, reads: merged, set: {dims: x.shape}}

layer_norm:
  why: Layer normalization as TensorFlow's moments give it, up to its scale.
  factors: {calls: [once, resized]}
  let: {x: "fed([1, side(), width() + 2])"}
  nodes:
    mean: &row_mean {step: reduce/MEAN, reads: x, set: &rows {axes: [-1], keep_dims: True}}
    squares: {step: second/SQUARED_DIFFERENCE, reads: mean, set: {partner: x}}
    variance: &variance {step: reduce/MEAN, reads: squares, set: *rows}
    guarded: &guarded {step: first/ADD, reads: variance, set: {partner: number(0.001), fused_activation_function: "'NONE'"}}
    inverse: &inverse {step: root/RSQRT, reads: guarded}
    centred: &centred {step: second/SUB, reads: mean, set: *plus_x}
    normal: {step: first/MUL, reads: centred, set: {partner: inverse, fused_activation_function: "'NONE'"}}
    y: &gain {step: first/MUL, reads: normal, set: {partner: "constant(x.shape[-1:], span=2)", fused_activation_function: "'NONE'"}}
  cross: [[calls, size]]

layer_norm_by_division:
  why: Layer normalization as PyTorch's exporters give it, with the centred tensor read three times.
  types: [float32]
  let: {x: "fed([1, side(), width() + 2])"}
  nodes:
    mean: *row_mean
    centred: *centred
    squares: {step: twice/MUL unary/SQUARE, reads: centred}
    variance: *variance
    guarded: *guarded
    deviation: {step: root/SQRT, reads: guarded}
    normal: {step: first/DIV, reads: centred, set: {partner: deviation, fused_activation_function: "'NONE'"}}
    y: *gain
  cross: [[squares, size]]

rms_norm:
  why: The normalization of language models, which backends replace by one kernel.
  factors: {calls: [once, again]}
  let: {x: "fed([1, side(), width() + 2])"}
  nodes:
    squares: {step: twice/MUL unary/SQUARE, reads: x}
    variance: *variance
    guarded: *guarded
    inverse: *inverse
    normal: {step: second/MUL, reads: inverse, set: *plus_x}
    y: *gain
  cross: [[squares, size], [calls]]

gelu:
  why: GELU's tanh form, spelt out, with x read four times.
  nodes:
    half: {step: first/MUL, reads: x, set: {partner: number(0.5), fused_activation_function: "'NONE'"}}
    square: {step: twice/MUL, reads: x}
    scaled: {step: first/MUL, reads: square, set: {partner: number(0.0356774), fused_activation_function: "'NONE'"}}
    slope: {step: first/ADD, reads: scaled, set: {partner: number(0.7978846), fused_activation_function: "'NONE'"}}
    inner: {step: second/MUL, reads: slope, set: *plus_x}
    bent: {step: unary/TANH, reads: inner}
    raised: {step: first/ADD, reads: bent, set: {partner: number(1), fused_activation_function: "'NONE'"}}
    y: {step: first/MUL, reads: half, set: {partner: raised, fused_activation_function: "'NONE'"}}
  let: {x: "fed(shape(3), span=3)"}

gated_feed_forward:
  why: Two projections of one input, of which one gates the other.
  let: {x: fed(shape(3))}
  nodes:
    up: {step: dense, reads: x, set: {keep_num_dims: True, fused_activation_function: "'NONE'"}}
    other_up: {like: up, reads: x, anew: [w, b]}
    gate: {step: unary/GELU clamp/RELU, reads: other_up}
    product: {step: first/MUL, reads: gate, set: {partner: up, fused_activation_function: "'NONE'"}}
    y: {like: up, reads: product, anew: [w, b], set: {channels: "x.shape[2]"}}
  cross: [[gate]]

softmax_spelt_out:
  why: It is matched and replaced by SOFTMAX, which is right only along the last axis.
  types: [float32]
  factors: {axis: [1, 2]}
  let: {x: "fed(shape(3), span=3)"}
  nodes:
    logits: {step: with_constant/ADD, reads: x, set: *linear}
    peak: {step: reduce/REDUCE_MAX, reads: logits, set: &along {axes: [axis], keep_dims: True}}
    lowered: {step: second/SUB, reads: peak, set: {partner: logits, fused_activation_function: "'NONE'"}}
    powers: {step: unary/EXP, reads: lowered}
    total: {step: reduce/SUM, reads: powers, set: *along}
    y: {step: first/DIV, reads: powers, set: {partner: total, fused_activation_function: "'NONE'"}}
  cross: [[axis]]

rotary_embedding:
  why: The halves of a row change places, and meet the row again.
  let: {x: "fed([1, side(), 2, 2 * width()])"}
  nodes:
    s: {step: halves, reads: x, set: {axis: 3, num_splits: 2}}
    turned: {step: concat, reads: s, set: {axis: 3, parts: ["part(s, 1)", "part(s, 0)"]}}
    sines: {step: first/MUL, reads: turned, set: &table {partner: "constant([x.shape[1], 1, x.shape[3]], span=1)", fused_activation_function: "'NONE'"}}
    cosines: {step: first/MUL, reads: x, set: *table}
    y: {step: first/ADD, reads: cosines, set: {partner: sines, fused_activation_function: "'NONE'"}}

channel_shuffle:
  why: ShuffleNet's unit, of views that follow each other.
  let: {x: "fed(shape(4)[:3] + [2 * n])", n: width()}
  nodes:
    s: {step: halves, reads: x, set: {axis: 3, num_splits: 2}}
    branch: {step: conv, reads: "part(s, 1)", set: *pointwise}
    joined: {step: concat, reads: branch, set: {axis: 3, parts: ["part(s, 0)", branch]}}
    groups: {step: new_shape, reads: joined, set: {dims: "x.shape[:3] + [2, n]"}}
    swapped: {step: transpose, reads: groups, set: {perm: [0, 1, 2, 4, 3]}}
    y: {step: new_shape, reads: swapped, set: {dims: x.shape}}

upsampled_skip:
  why: A U-Net or a feature pyramid joins a tensor with its own coarser copy.
  let: {x: "fed([1, 2 * side(), 2 * side(), width()])"}
  nodes:
    coarse: {step: pool, reads: x, set: {filter_height: 2, stride_h: 2}}
    fine: {step: resize, reads: coarse, set: {sides: "x.shape[1:3]"}}
    joined: {step: concat first/ADD, reads: fine, set: {axis: 3, partner: x}}
    y: {step: conv, reads: joined}
  cross: [[fine, joined]]

detection_heads:
  why: An SSD's heads are flattened and joined, so each is written through a view into a part of the output.
  let: {x: fed(shape(4)), n: 8}
  nodes:
    coarse: {step: pool, reads: x}
    near: {step: conv, reads: x, set: *pointwise}
    far: {step: conv, reads: coarse, set: *pointwise}
    near_rows: {step: new_shape, reads: near, set: {dims: "[x.shape[0], near.size // 4 // x.shape[0], 4]"}}
    far_rows: {step: new_shape, reads: far, set: {dims: "[x.shape[0], far.size // 4 // x.shape[0], 4]"}}
    y: {step: concat, reads: near_rows, set: {axis: 1, parts: [near_rows, far_rows]}}

classifier:
  why: Features are pooled or flattened, in the order of their own layout, into a FULLY_CONNECTED.
  let: {x: fed(shape(4))}
  nodes:
    features: {step: conv, reads: x}
    pooled: {step: reduce/MEAN pool, reads: features, set: {axes: [1, 2]}}
    flat: {step: new_shape, reads: pooled, set: {dims: "[x.shape[0], pooled.size // x.shape[0]]"}}
    logits: {step: dense, reads: flat, set: *linear}
    y: {step: normalize/SOFTMAX, reads: logits}
  outputs: [logits]
  cross: [[pooled]]

atrous_convolution:
  why: A dilated convolution as TensorFlow spells it, which backends turn back into one op.
  let: {x: fed(shape(4))}
  nodes:
    batched: {step: to_batch, reads: x}
    a: {step: conv depthwise, reads: batched, set: {kernel: [3, 3], stride_h: 1, dilation_h_factor: 1, padding: "'VALID'"}}
    y: {step: from_batch, reads: a, set: {crops: "[[0, n % 2] for n in x.shape[1:3]]"}}
  cross: [[a]]
