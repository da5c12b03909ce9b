op: SIN
summary: Gives the sine of each angle, in radians.
use: [each_element_angle]

examples:
  known_angles:
    inputs: {input: [0, pi / 2, -pi / 2, 1, 100]}
    outputs: [[0, 1, -1, 0.8414709848078965, -0.5063656411097588]]
  tiny_angle:
    inputs: {input: [1e-20]}
    outputs: [[1e-20]]
  infinities:
    inputs: {input: [inf, -inf, nan]}
    outputs: [[nan, nan, nan]]
