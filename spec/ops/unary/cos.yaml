op: COS
summary: Gives the cosine of each angle, in radians.
use: [each_element_angle]
options: CosOptions

examples:
  known_angles:
    inputs: {input: [0, pi, -pi, 1, 100]}
    outputs: [[1, -1, -1, 0.5403023058681398, 0.8623188722876839]]
  infinities:
    inputs: {input: [inf, -inf, nan]}
    outputs: [[nan, nan, nan]]
