# The six comparisons.
use: [broadcasting, quantized_pair]

outputs:
  output: {type: bool}

undefined:
  near_tie:
    kind: ambiguous
    when: x.quant is not None and x.scale != y.scale and nearly_tied(x, y, 2**-22)
    why: A kernel that dequantizes to float32 may see a tie between numbers so close.
