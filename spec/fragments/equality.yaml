# EQUAL and NOT_EQUAL.
use: [comparison]
types:
  - T: [float32, float16, int8, uint8, int16, int32, int64, bool, string]
let:
  reads_scales: x.quant is not None
cover:
  string_and_its_prefix: T == 'string' and any(a != b and a[:len(b)] == b[:len(a)] for a, b in met)
  equal_low_words: T == 'int64' and any(a != b and (a - b) % 2**32 == 0 for a, b in met)
