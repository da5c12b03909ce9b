# EQUAL and NOT_EQUAL.
use: [comparison]

let:
  reads_scales: x.quant is not None
cover:
  string_and_its_prefix: T == 'string' and any(a != b and a[:len(b)] == b[:len(a)] for a, b in met)
  equal_low_words: T == 'int64' and any(a != b and (a - b) % 2**32 == 0 for a, b in met)
