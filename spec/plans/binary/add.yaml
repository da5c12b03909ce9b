use: [add_or_sub]

draw:
  quantized: T in ('int8', 'uint8') or T == 'int16' and chance(0.7)
  # Half the type each, or all of it with opposite signs: the sum fits.
  reach: pick([[-0.5, 0.5, -0.5, 0.5], [0, 1, -1, 0], [-1, 0, 0, 1]], weights=[4, 1, 1])
