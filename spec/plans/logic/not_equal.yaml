use: [equality]

draw:
  quantized: T in ('int8', 'uint8') or T == 'int16' and chance(0.9)
