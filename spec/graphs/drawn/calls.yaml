# Programs that are loaded once and called several times. generators/graph_calls.py has the levels of `calls`.
called_again:
  why: What a backend folds, packs or leaves in its arena in the first call must not reach the next.
  factors: {calls: [again]}
  nodes:
    a: {step: producers, reads: x}
    b: {step: in_place, reads: a}
    y: {step: plain, reads: "pick([a, b])"}
  cross: [[a_kind]]

resized:
  why: Every intermediate's shape, offset and workspace is planned again.
  factors: {calls: [resized]}
  nodes:
    a: {step: conv depthwise dense pool reduce clamp first with_constant transpose concat pad, reads: x}
    b: {step: plain, reads: a}
    y: {step: plain concat reduce, reads: "pick([a, b, b])"}
  cross: [[a_kind]]

views_resized:
  why: A view's offset and strides follow the shape, as does an output that is read again.
  factors: {calls: [resized]}
  let: {x: fed(shape(4))}
  nodes:
    a: {step: clamp/RELU6 with_constant/ADD, reads: x}
    v:
      step: halves new_shape to_the_end
      reads: a
      set: {axis: 3, shape: "[-1, a.shape[3]]"}
    y: {step: clamp/RELU with_constant/MUL, reads: v}
  outputs: [a]
  cross: [[v]]

border_moved_by_a_resize:
  why: A PAD's border and a window's own padding lie elsewhere after a resize, also one that keeps every size.
  factors: {calls: [resized, turned]}
  let: {x: "fed([1, 2 * between(2, 3), 2 * between(1, 3) + 1, width()])"}
  nodes:
    a: {step: zero_pad, reads: x, set: {axes: [1, 2], margin: [1, 1]}}
    y: {step: conv depthwise, reads: a, set: {kernel: [3, 3], stride_h: 2, padding: "'SAME'"}}
  cross: [[calls]]

broadcast_changed_by_a_resize:
  why: A residual that was fused into its layer, or done in place, must come apart once it is broadcast.
  factors: {calls: [broadcast], height: [whole, one]}
  let: {x: fed(shape(4))}
  nodes:
    a: {step: conv, reads: x, set: {kernel: [1, 1], stride_h: 1, channels: "x.shape[3]"}}
    y:
      step: first/ADD second/SUB second/MUL
      reads: a
      set: {partner: "fed(x.shape if height == 'whole' else replaced(x.shape, 1, 1))"}
  cross: [[height]]

one_input_unchanged:
  why: What is skipped or not copied for an input that stays may have been overwritten, or depend on the others.
  factors: {calls: [partly]}
  nodes:
    a: {step: first/ADD second/SUB, reads: x}
    y: {step: with_constant/ADD with_constant/MUL, reads: a, set: {dims: a.shape}}

folded_constant_called_again:
  why: What is folded in the first call must outlive the reuse of the arena, and its planning anew.
  factors: {calls: [again, resized]}
  let: {x: fed(shape(4)), k: "constant([x.shape[3], 1], span=2)"}
  nodes:
    c: {step: transpose new_shape, reads: k, set: {perm: [1, 0], dims: "x.shape[3:]"}}
    a: {step: second/ADD second/MUL, reads: c, set: {partner: x}}
    y: {step: plain, reads: a}
  cross: [[calls]]

unpacked_weights_called_again:
  why: Weights behind DEQUANTIZE are unpacked once, and every later call must still find them.
  types: [float32]
  factors: {calls: [again, resized], stored: [float16, int8]}
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    k: {step: dequantize, reads: "constant([n, 1, 1, n] if a_op == 'CONV_2D' else [n, n], span=1, type=stored)"}
    a: {step: conv dense, reads: x, set: {w: k, channels: n, padding: "'SAME'"}}
    y: {step: clamp/RELU6 with_constant/ADD, reads: a}
  cross: [[calls, stored]]

computed_weights:
  why: Weights and a bias that come from an input look like those that come from a constant, but change.
  factors: {calls: [again]}
  let:
    x: fed(shape(4 if y_op == 'CONV_2D' else 2))
    n: width()
    turned: "factor(x, x.shape[-1:] + [1, 1] * (x.rank == 4) + [n], x.shape[-1], False, symmetric=True)"
  nodes:
    w: {step: transpose, reads: turned, set: {perm: "[3, 1, 2, 0] if x.rank == 4 else [1, 0]"}}
    y:
      step: conv dense
      reads: x
      set: {w: w, channels: n, padding: "'SAME'", b: "fed([n], span=2) if x.type == 'float32' else bias(x, turned, n)"}
  cross: [[y]]

computed_shape:
  why: For dynamic dims the converter takes a shape from SHAPE, which a backend must not fold.
  types: [float32]
  factors: {calls: [resized]}
  let: {x: "fed(shape(pick([3, 4])))"}
  nodes:
    rows: {step: new_shape, reads: x, set: {shape: "[-1, x.shape[-1]]"}}
    a: {step: dense, reads: rows, set: {channels: "x.shape[-1]"}}
    s: {step: measure, reads: x}
    y: {step: shaped_by/RESHAPE, reads: a, set: {dims: s}}

computed_broadcast:
  why: So too where a pooled map is spread over the image again.
  types: [float32]
  factors: {calls: [turned]}
  let: {x: "fed([1, n, n + between(1, 3), width()])", n: side()}
  nodes:
    a: {step: reduce/MEAN, reads: x, set: {axes: [1, 2], keep_dims: True}}
    s: {step: measure, reads: x}
    y: {step: shaped_by/BROADCAST_TO, reads: a, set: {dims: s}}

computed_indices:
  why: A decoder looks up the token that it has just picked.
  types: [float32]
  factors: {calls: [again]}
  let: {x: fed(shape(2))}
  nodes:
    picks: {step: pick_greatest, reads: x}
    y: {step: look_up, reads: "constant([x.shape[1], width()])", set: {picks: picks}}
