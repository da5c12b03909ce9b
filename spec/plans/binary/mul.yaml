use: [arithmetic]

draw:
  either_way: "[shape(between(0, 4))] * 2 if T != U else broadcast_shapes(2, rank=6)"
  quantized: U in ('int8', 'uint8') or T == 'int16' and chance(0.7)
  # The operands share the type's bits, so that the product fits; a few integer products are left to wrap.
  x_bits: 0.49 if T == 'complex64' else pick([0.5, 1, 0.1, 0.9, 0], weights=[8, 1, 1, 1, 1])
  y_bits: 0.49 if T == 'complex64' else 1 if 'int' in T and chance(0.1) else 1 - x_bits
attrs:
  fused_activation_function:
    draw: >
      'NONE' if T == 'complex64' else pick(['NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'][:3 if T == 'uint32' else 4],
      weights=[5, 1, 1, 1][:3 if T == 'uint32' else 4])
inputs:
  x:
    quant: quant(2**-15) if T != U else quantization(low=fine_scale, high=coarse_scale) if quantized else None
    value: data() if quantized else within_root(x_bits, specials=T != 'complex64')
  y:
    quant: quant(2**-15) if T != U else quantization(low=fine_scale, high=coarse_scale) if quantized else None
    value: data() if quantized else within_root(y_bits, specials=T != 'complex64')
outputs:
  output:
    quant: quant(2**-7, (128 if U == 'uint8' else 0) + pick([0, 5, -20])) if T != U else fitted() if quantized else None

rules:
  no_activation_on_complex:
    breaks: [{when: T == 'complex64', fused_activation_function: "pick(['RELU', 'RELU6'])"}]

let:
  span: result_span('product', x, y)
  peak_steps: max(-span[0], span[1]) / output.scale
edge:
  product_wraps: not x.is_float and not x.quant and (span[0] < x.low or span[1] > x.high)
cover:
  multiplier_above_one: x.quant is not None and factor > 1 and output.distinct > 2
  product_past_16_bits: T in ('int8', 'uint8') and peak_steps / factor > 32768
  narrowed_to_8_bits: T != U
  product_past_32_bits: T == 'int64' and output.largest > 2**32
