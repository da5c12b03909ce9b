# SIN and COS.
use: [each_element]
version: 2 if T == 'float16' else 1
types:
  - T: [float32, float16]

tolerance:
  why: >
    A few roundings in the polynomial. Reducing the angle in the type's own precision moves it by about its last bit,
    and the result by no more, since the slope is at most 1.
  float: {ulps: 4, floor: "min(2, type_epsilon(T) * input.largest)"}
