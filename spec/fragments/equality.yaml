# EQUAL and NOT_EQUAL.
use: [comparison]
types:
  - T: [float32, float16, int8, uint8, int16, int32, int64, bool, string]
