# CEIL, FLOOR and ROUND.
use: [each_element]
types:
  - T: [float32, float16, bfloat16]
