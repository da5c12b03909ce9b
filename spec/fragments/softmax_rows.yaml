# SOFTMAX and LOG_SOFTMAX.
use: [row_normalizer]

let:
  gap: widest_gap(input)
