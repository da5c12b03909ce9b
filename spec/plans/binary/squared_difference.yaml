use: [broadcasting, quantized_pair, requantized_output]

draw:
  # Half the root of the type's limit: the square fits.
  bound: 23170 if T == 'int32' else pick([9e18, 3e38], weights=[8, 1])
  # Large integers are fine while they are close to each other.
  centre: pick([0, 2**31 - 1 - bound, -2**31 + bound, 2**26], weights=[4, 1, 1, 1]) if T == 'int32' else 0
inputs:
  x:
    quant: quantization(low=fine_scale, high=coarse_scale)
    value: data() if T == 'int8' else data(low=centre - bound, high=centre + bound)
  y:
    quant: quantization(low=fine_scale, high=coarse_scale)
    value: >
      data() if T == 'int8' else echoes(x, data(low=-bound, high=bound)) if self.is_float and chance(0.3)
      else data(low=centre - bound, high=centre + bound)
outputs:
  output: {quant: "fitted(low=max(x.scale, y.scale) ** 2 / 16) if T == 'int8' else None"}

cover:
  close_floats: x.is_float and any(0 < abs(a - b) < 1e-3 * abs(a) for a, b in met)
  square_past_24_bits: T == 'int32' and output.largest > 2**24
