# For x and y of an op that reads their quantization.
takes:
  x: The first operand.
  y: The second operand.
  output: The result.

undefined:
  quantization_missing:
    kind: ambiguous
    when: >
      T in ('int8', 'uint8', 'int16') and (T != 'int16' or any(each.quant for each in [x, y, output]))
      and any(len(each.scales) != 1 for each in [x, y, output] if each.type != 'bool')
    why: TFLite needs one scale for each operand. Only int16 may go without, and then throughout.
