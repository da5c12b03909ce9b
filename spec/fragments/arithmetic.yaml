# ADD, SUB, MUL and DIV.
use: [broadcasting, quantized_pair, fused_activation]

let:
  activated: fused_activation_function != 'NONE'
undefined:
  nan_through_activation:
    kind: ambiguous
    when: activated and output.has_nan
    why: A clamp may keep a NaN or return either bound, depending on the order of its comparisons.
