# Near misses of the rewrites that optimizers make: each looks like a case for a rule, and is none.
neutral_operand:
  why: x + 0 and x × 1 are dropped, unless the node also clamps, broadcasts or has its operands the other way round.
  factors: {twist: [clamps, broadcasts, swapped]}
  let: {x: fed(shape(3))}
  nodes:
    a: {step: clamp/RELU_N1_TO_1 with_constant/MUL, reads: x, set: {fused_activation_function: "'NONE'"}}
    y:
      step: with_constant/ADD with_constant/MUL with_constant/SUB with_constant/DIV
      reads: a
      set:
        partner: "number(int(y_op in ['MUL', 'DIV']), [2, 1, 1, 1] if twist == 'broadcasts' else [])"
        swapped: twist == 'swapped'
        fused_activation_function: "'RELU' if twist == 'clamps' else 'NONE'"
  cross: [[y, twist]]
  unless:
    - {when: "twist == 'swapped' and y_op in ['ADD', 'MUL']", why: The order does not matter.}
    - {when: "twist != 'swapped' and y_op in ['SUB', 'DIV']", why: They share the rule of ADD or MUL.}
    - {when: "twist == 'clamps' and type == 'int8'", why: A calibrated output has no codes for the clamp to change.}

siblings:
  why: Two nodes of one op on one tensor are merged, which holds only where options and constants are the same too.
  let: {x: fed(shape(4))}
  nodes:
    a: {step: conv pool/MAX_POOL_2D reduce/MEAN box with_constant/ADD, reads: x}
    y: {like: a, reads: x, anew: [w, b, filter_height, filter_width, padding, axes, axis, begin, end, fused_activation_function]}
  cross: [[a]]

siblings_but_for_a_clamp:
  why: So too where nothing else tells them apart, not even a shape or a quantization.
  types: [float32]
  nodes:
    a: {step: conv dense first/ADD, reads: x, set: {fused_activation_function: "'NONE'"}}
    y: {like: a, reads: x, set: {fused_activation_function: "'RELU6'"}}

fusable_pair_with_a_witness:
  why: A producer that is folded into its reader must still be computed for an output, or for another reader.
  factors: {witness: [output, reader]}
  let: {x: fed(shape(4))}
  nodes:
    a: {step: zero_pad transpose conv, reads: x, set: {axes: [1, 2], perm: [0, 1, 3, 2], fused_activation_function: "'NONE'"}}
    b: {step: depthwise matmul first/ADD, reads: a, set: {padding: "'VALID'"}}
    y: {step: clamp/RELU6 clamp/RELU_N1_TO_1, reads: "a if witness == 'reader' else b"}
  outputs: "[a] * (witness == 'output')"
  cross: [[a, b, witness]]
  unless:
    - when: "[a_op, b_op] not in [['PAD', 'DEPTHWISE_CONV_2D'], ['TRANSPOSE', 'BATCH_MATMUL'], ['CONV_2D', 'ADD']]"
      why: No backend fuses the two.

constant_that_is_no_bias:
  why: A constant after a layer is folded into it, unless it runs along another axis or the layer is taken from it.
  let: {x: "fed([1, side(), n, width()])", n: "between(3, 6)"}
  nodes:
    a:
      step: conv dense matmul
      reads: x
      set:
        channels: n
        stride_h: 1
        padding: "'SAME'"
        keep_num_dims: True
        fused_activation_function: "'NONE'"
        adj_x: False
        adj_y: False
        w: "factor(x, [x.shape[3], n], x.shape[3], True) if a_op == 'BATCH_MATMUL' else weights(x, [n] + [1, 1] * (a_op == 'CONV_2D') + x.shape[3:], 0)"
    y:
      step: with_constant/ADD with_constant/MUL with_constant/SUB
      reads: a
      set: {dims: "[n] if y_op == 'SUB' else [n, 1]", swapped: y_op == 'SUB'}
  cross: [[a, y]]
  unless:
    - {when: "a_op == 'BATCH_MATMUL' and y_op != 'ADD'", why: Only a sum is folded into a product.}

offset_before_a_padded_layer:
  why: A constant that is added before a layer is folded into its bias, which is wrong wherever the layer pads.
  let: {x: fed(shape(4))}
  nodes:
    a:
      step: with_constant/ADD with_constant/SUB
      reads: x
      set: {dims: "pick([[], x.shape[-1:]])", swapped: False, fused_activation_function: "'NONE'"}
    y: {step: conv depthwise, reads: a, set: {kernel: [3, 3], padding: "'SAME'"}}
  cross: [[y]]

scaled_sum:
  why: A SUM times a number becomes a MEAN, which holds only for one over the count.
  types: [float32]
  factors: {over: [count, other]}
  let: {x: "fed([1, side(), pick([4, 8, 16])])"}
  nodes:
    squares: {step: twice/MUL clamp/RELU, reads: x}
    total: {step: reduce/SUM, reads: squares, set: {axes: [-1]}}
    y: {step: first/MUL, reads: total, set: {partner: "number(1 / x.shape[2] if over == 'count' else 0.5)", fused_activation_function: "'NONE'"}}
  cross: [[squares, over]]

computed_scalar:
  why: A scalar operand is taken for a constant, or loses its rank of 0, though a node computes it.
  nodes:
    a: {step: reduce/REDUCE_MAX reduce/MEAN, reads: x, set: {axes: range(x.rank), keep_dims: False}}
    y: {step: first/SUB second/MUL, reads: x, set: {partner: a}}

there_and_back:
  why: Two conversions that end in the type they began with are dropped, though the first rounds and clamps.
  types: [float32]
  nodes:
    narrow: {step: quantize to_whole_numbers, reads: x, set: {stretch: 0.6}}
    wide: {step: dequantize to_floats, reads: narrow}
    y: {step: with_constant/ADD dense, reads: wide}
  cross: [[narrow, wide]]
  unless:
    - {when: "(narrow_op == 'CAST') != (wide_op == 'CAST')", why: Codes are dequantized and plain integers are cast.}

through_floats:
  why: DEQUANTIZE and QUANTIZE cancel only where both have one grid.
  types: [int8]
  nodes:
    wide: {step: dequantize, reads: x}
    narrow: {step: quantize, reads: wide, set: {stretch: "pick([0.6, 1.7])"}}
    y: {step: with_constant/ADD dense, reads: narrow}

selection_by_a_mask:
  why: A comparison and a choice become MAXIMUM or a leaky ReLU, which holds only if they are of the same tensors.
  factors: {otherwise: [compared, another]}
  let: {z: "fed(x.shape, like=x)"}
  nodes:
    mask: {step: compare, reads: x, set: {partner: z}}
    y: {step: choose, reads: x, set: {mask: mask, partner: "z if otherwise == 'compared' else fed(x.shape, like=x)"}}
  cross: [[otherwise]]
