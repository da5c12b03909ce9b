# Ways of wiring that fusions, aliased views, in-place kernels and folded constants get wrong.
input_as_both_operands:
  why: A binding that expects distinct tensors leaves the second operand unset.
  nodes:
    a: {step: twice, reads: x}
    y: {step: first/ADD second/SUB, reads: a}
  cross: [[a, size]]

intermediate_as_both_operands:
  why: A tensor that is read twice by one node is freed, rescaled or placed once too often.
  nodes:
    a: {step: producers, reads: x}
    b: {step: twice, reads: a}
    y: {step: first/ADD second/SUB, reads: b}
  cross: [[a_kind], [b]]

transpose_as_both_factors:
  why: A TRANSPOSE that is folded into one side of a matrix product must still reach the other.
  factors: {order: [0, 1, 2], adjoint: [first, second]}
  let: {x: fed(shape(4))}
  nodes:
    a: {step: transpose, reads: x, set: {perm: "[[0, 1, 3, 2], [0, 3, 1, 2], [0, 2, 3, 1]][order]"}}
    y: {step: twice/BATCH_MATMUL, reads: a, set: {adj_x: adjoint == 'first'}}
  cross: [[order, adjoint]]

square_transpose_as_both_factors:
  why: So too where the product has no adjoint flag of its own.
  factors: {order: [0, 1, 2]}
  let: {n: "between(2, 6)", x: "fed([1, n, n, n])"}
  nodes:
    a: {step: transpose, reads: x, set: {perm: "[[0, 1, 3, 2], [0, 3, 1, 2], [0, 2, 3, 1]][order]"}}
    y: {step: twice/BATCH_MATMUL, reads: a, set: {adj_x: False, adj_y: False}}
  cross: [[order]]

input_with_two_readers:
  why: The first reader must neither overwrite the input nor change its layout or quantization for the second.
  nodes:
    a: {step: consumers, reads: x}
    y: {step: consumers, reads: x}
  cross: [[a_kind], [y_kind]]

intermediate_with_two_readers:
  why: A producer cannot be fused into one of two readers, and the first must leave the tensor as it is.
  nodes:
    a: {step: producers, reads: x}
    b: {step: consumers, reads: a}
    y: {step: consumers, reads: a}
  cross: [[a_kind], [b_kind], [y_kind]]

activation_beside_another_reader:
  why: Folding the activation into its producer would clamp what the other reader sees.
  nodes:
    a: {step: fusing, reads: x, set: {fused_activation_function: "'NONE'"}}
    b: {step: clamp, reads: a}
    y: {step: first/ADD first/MUL second/SUB, reads: b, set: {partner: a}}
  cross: [[a_op]]

residual:
  why: The skipped tensor outlives a node that could work in place.
  nodes:
    a: {step: plain views, reads: x}
    b: {step: clamp unary leaky prelu with_constant normalize/SOFTMAX, reads: a}
    y: {step: first/ADD second/ADD first/SUB second/SUB first/MUL second/MUL first/MAXIMUM, reads: b, set: {partner: a}}
  cross: [[b_op], [y]]

intermediate_as_output:
  why: A tensor that is also an output must be written, though its reader could absorb or overwrite it.
  nodes:
    a: {step: producers, reads: x}
    y: {step: consumers, reads: a}
  outputs: [a]
  cross: [[a], [y_kind]]

output_before_activation:
  why: Folding the activation into its producer would clamp an output.
  nodes:
    a: {step: fusing, reads: x, set: {fused_activation_function: "'NONE'"}}
    y: {step: clamp, reads: a}
  outputs: [a]
  cross: [[a_op]]

output_before_view:
  why: Two outputs that a backend would keep in one buffer each need their own.
  nodes:
    a: {step: plain, reads: x}
    y: {step: reshape split concat, reads: a}
  outputs: [a]
  cross: [[y]]

view_whose_source_is_read_later:
  why: A node that works in place on a view writes into the view's source.
  nodes:
    a: {step: plain, reads: x}
    v: {step: views, reads: a}
    b: {step: in_place, reads: v}
    y: {step: plain, reads: a}
  cross: [[v]]

view_read_after_its_source:
  why: A node that works in place on the source, or takes over its memory, changes a view that is still to be read.
  nodes:
    a: {step: plain, reads: x}
    v: {step: views, reads: a}
    b: {step: in_place, reads: a}
    y: {step: plain, reads: v}
  cross: [[v]]

view_into_binary:
  why: A view becomes an offset and strides of one operand, which must not reach the other.
  nodes:
    v: {step: halves box strided new_shape, reads: x}
    y: {step: first/ADD first/SUB first/MUL first/MAXIMUM second/ADD second/SUB second/MUL second/MINIMUM, reads: v}
  cross: [[v, y_kind], [v_kind, y]]

parts_rejoined:
  why: Both operands lie in one buffer, at different offsets.
  nodes:
    s: {step: halves unpack, reads: x}
    a: {step: clamp unary/LOGISTIC unary/TANH with_constant, reads: "part(s, -1)"}
    y: {step: first/MUL second/SUB first/ADD concat, reads: a, set: {partner: "part(s, 0)"}}
  cross: [[s, y]]

producers_into_one_concatenation:
  why: Producers write straight into their places in the result, with its strides and its quantization.
  nodes:
    a: {step: producers, reads: x}
    b: {like: a, reads: "fed(x.shape)", anew: [w, b, partner, parts]}
    y: {step: concat, reads: a, set: {partner: b}}
  cross: [[a_kind]]

part_of_two_concatenations:
  why: A producer can write straight into only one of the results.
  nodes:
    a: {step: conv dense clamp with_constant/ADD, reads: x}
    b: {step: concat, reads: a}
    y: {step: concat, reads: a}

broadcast_into_binary:
  why: A binary op broadcasts by itself, but only as far as its other operand reaches.
  factors: {reach: [short, full]}
  let: {x: "fed(replaced(shape(pick([2, 3, 4])), pick([0, -1, -2]), 1))"}
  nodes:
    a: {step: broadcast_to, reads: x}
    y:
      step: first/ADD first/MUL first/SUB first/MAXIMUM second/ADD second/MUL second/SUB second/MINIMUM
      reads: a
      set: {partner: "fed(a.shape if reach == 'full' else pick([x.shape, x.shape[-1:]]))"}
  cross: [[y, reach]]

separate_activation:
  why: An activation is folded into its producer's clamp, on the producer's grid or on its own.
  nodes:
    a: {step: fusing, reads: x, set: {fused_activation_function: "'NONE'"}}
    y: {step: clamp/RELU clamp/RELU6 clamp/RELU_N1_TO_1, reads: a}
  cross: [[a_op, y]]

activation_after_a_fused_one:
  why: The two clamps intersect; neither replaces the other.
  factors: {fused: [RELU, RELU6, RELU_N1_TO_1]}
  nodes:
    a: {step: fusing, reads: x, set: {fused_activation_function: fused}}
    y: {step: clamp, reads: a}
  cross: [[a_op], [fused, y]]
  unless:
    - {when: "y_op == fused", why: The second clamp would do nothing.}

arithmetic_after_a_layer:
  why: A constant is folded into the weights or the bias, and a residual into the kernel, unless a clamp lies between.
  factors: {clamped: [layer, arithmetic]}
  let: {clamp: "pick(['RELU', 'RELU6'])"}
  nodes:
    a: {step: conv depthwise dense, reads: x, set: {fused_activation_function: "clamp if clamped == 'layer' else 'NONE'"}}
    y:
      step: with_constant/ADD with_constant/MUL with_constant/SUB first/ADD
      reads: a
      set: {fused_activation_function: "'NONE' if clamped == 'layer' else clamp", dims: "pick([[], a.shape[-1:], a.shape[-1:]])"}
  cross: [[a, y, clamped]]

pad_into_window:
  why: A PAD becomes the window's own padding, which holds only for zeros, on height and width, and not for a pool.
  factors: {padding: [SAME, VALID]}
  let: {x: fed(shape(4))}
  nodes:
    a: {step: pad, reads: x}
    y: {step: conv depthwise pool, reads: a, set: {padding: padding}}
  cross: [[a, y], [y, padding]]

between_transposes:
  why: Transposes are moved through a node and cancelled, which changes the meaning of its axes and constants.
  let: {x: fed(shape(4)), back: chance(0.7)}
  nodes:
    a: {step: transpose, reads: x, set: {perm: [0, 3, 1, 2]}}
    b:
      step: clamp prelu with_constant broadcasting reduce concat zero_pad slice halves normalize/SOFTMAX
      reads: a
      set: {keep_dims: True, shrink_axis_mask: 0}
    y: {step: transpose, reads: b, set: {perm: "[0, 2, 3, 1] if back else [0, 3, 1, 2]"}}
  cross: [[b_kind]]

layout_into_an_axis:
  why: A backend that runs windows with the channels first must renumber the axes of their rarer readers too.
  types: [float32]
  let: {x: "fed([1] + shape(4)[1:])"}
  nodes:
    a: {step: pool, reads: x, set: {stride_h: 1}}
    y:
      step: tile gather reverse uneven pack mirror_pad reduce/REDUCE_MAX normalize/LOG_SOFTMAX normalize/L2_NORMALIZATION
      reads: a
      set: {axis: "between(1, 3)"}
  cross: [[y]]

node_that_changes_nothing:
  why: It is removed, and its reader or the model's output must then be bound to its input.
  factors: {place: [inside, last]}
  nodes:
    a: {step: plain, reads: x}
    b:
      step: new_shape transpose box zero_pad broadcast_to concat
      reads: a
      set:
        dims: a.shape
        perm: range(a.rank)
        begin: "[0] * a.rank"
        end: a.shape
        margin: [0, 0]
        parts: [a]
    y: {step: plain, reads: "b if place == 'inside' else a"}
  cross: [[b, place]]

constant_with_two_readers:
  why: A constant is packed, rescaled or transposed for one reader, and the other is handed the result.
  nodes:
    a: {step: layers matmul prelu with_constant/ADD with_constant/MUL with_constant/SUB, reads: x}
    y: {like: a, reads: "fed(x.shape, like=x)", anew: [fused_activation_function]}
  cross: [[a]]

weights_with_two_biases:
  why: A cache of packed weights that is keyed by the weights alone returns the other layer's bias and scales.
  nodes:
    a: {step: layers, reads: x}
    y: {like: a, reads: "pick([x, fed(x.shape)])", anew: [b, stride_h, stride_w, padding]}
  cross: [[a, size]]

codes_with_two_scales:
  why: Equal bytes are stored once, so a cache that is keyed by the buffer returns the other tensor's scales.
  types: [int8]
  nodes:
    a: {step: conv dense with_constant/MUL, reads: x}
    y:
      like: a
      reads: x
      anew: [w, b, partner]
      set: {w: "rescaled(of(a, 'w'), 1.7)", partner: "rescaled(of(a, 'partner'), 1.7)"}
  cross: [[a]]

bias_with_two_weights:
  why: The input's zero point is folded into a bias that another layer reads too.
  let: {x: fed(shape(4))}
  nodes:
    a: {step: conv depthwise dense, reads: x}
    y: {like: a, reads: x, anew: [w], set: {w: "reseeded(of(a, 'w'))"}}
  cross: [[a]]

constant_in_two_kinds_of_op:
  why: Each reader wants the constant in a form of its own.
  let: {k: "constant(x.shape[-1:], span=2)"}
  nodes:
    a: {step: with_constant/ADD with_constant/MUL with_constant/SUB prelu, reads: x, set: {partner: k, w: k}}
    y: {step: with_constant/ADD with_constant/MUL with_constant/SUB, reads: "pick([a, x])", set: {partner: k}}
  cross: [[a], [y]]

constant_twice_in_one_op:
  why: A constant is placed once, though two operands name it.
  let: {k: constant(x.shape)}
  nodes:
    a: {step: concat, reads: x, set: {parts: [k, x, k]}}
    y: {step: plain, reads: a}

constant_into_an_op:
  why: A node of constants is folded at load, with its own quantization, or is run on memory that is read-only.
  let: {k: "constant(shape(pick([2, 3, 4, 4])))"}
  nodes:
    a: {step: views requantize clamp twice/ADD twice/MUL with_constant reduce dense, reads: k}
    y: {step: first/ADD second/SUB first/MUL, reads: a}
  cross: [[a_kind]]

weights_behind_dequantize:
  why: Converters store weights as float16 or int8, which a backend unpacks at load.
  types: [float32]
  factors: {stored: [float16, int8]}
  let: {x: fed(shape(4)), n: "x.shape[3]"}
  nodes:
    k:
      step: dequantize
      reads: "constant([1, 3, 3, n] if y_op == 'DEPTHWISE_CONV_2D' else [n, 1, 1, n] if y_op == 'CONV_2D' else [n, n] if y_op == 'FULLY_CONNECTED' else [n], span=1, type=stored)"
    y:
      step: conv depthwise dense prelu with_constant/ADD
      reads: x
      set: {w: k, partner: k, channels: n, depth_multiplier: 1, padding: "'SAME'"}
  cross: [[y, stored]]

float_ends:
  why: A quantized model with float inputs and outputs, whose conversions a backend merges into its first and last node.
  types: [int8]
  let: {x: "fed(shape(4), type='float32')"}
  nodes:
    q: {step: quantize, reads: x}
    a: {step: conv dense pool first/ADD new_shape concat unary/LOGISTIC requantize, reads: q}
    y: {step: dequantize, reads: a}
  cross: [[a]]

float_island:
  why: An op without an int8 kernel runs between DEQUANTIZE and QUANTIZE, which do not cancel.
  types: [float32]
  let: {x: "fed(shape(4), type='int8')"}
  nodes:
    d: {step: dequantize, reads: x}
    a: {step: unary/NEG unary/EXP first/DIV new_shape clamp/RELU leaky, reads: d}
    y: {step: quantize, reads: a}
  cross: [[a]]

tall_images:
  why: Layers are cascaded in stripes through rolling buffers only where an image is too large to keep whole.
  let: {x: "fed([1, between(33, 48), between(17, 32), pick([8, 16])])"}
  nodes:
    a: {step: conv depthwise pool zero_pad first/ADD, reads: x, set: {channels: 16}}
    y: {step: conv depthwise pool, reads: a, set: {channels: 16}}
  cross: [[a], [y]]

grown:
  why: Wirings that nobody thought of.
  factors: {nodes: [4, 5, 6, 7, 8], draw: [1, 2, 3, 4]}
  grows: nodes
  cross: [[nodes, draw]]
