op: ATAN2
summary: The angle of each point (x, y), from −π to π.
options: ATan2Options
types:
  - T: [float32, float16, bfloat16, float64]

inputs:
  y: {type: T}
  x: {type: T}
outputs:
  output: {type: T, shape: y.shape}

rules:
  shapes_match:
    role: broadcast
    holds: y.rank == x.rank or broadcastable(y.shape, x.shape)
unchecked:
  dims_match:
    holds: broadcastable(y.shape, x.shape)
    why: TFLite compares only the ranks, and then reads x as if it had y's shape.
undefined:
  broadcast:
    kind: past_limit
    when: y.shape != x.shape
    why: TFLite does not broadcast here; a backend that does is not wrong.

ordinary:
  types: {T: [float32, float64]}

tolerance:
  why: >
    A division, an arctangent and the addition of ±π, at 2 units each. The 16-bit types are computed in float32 and
    rounded once more. A subnormal result has fewer bits.
  float:
    ulps: 1 if y.bits == 16 else 6
    floor: 2**-24 if T == 'float16' else 2**-133 if T == 'bfloat16' else 2**-147 if T == 'float32' else 2**-1072

examples:
  compass:
    inputs: {y: [0, 1, 1, 1, 0, -1, -1, -1], x: [1, 1, 0, -1, -1, -1, 0, 1]}
    outputs: [[0, pi / 4, pi / 2, 3 * pi / 4, pi, -3 * pi / 4, -pi / 2, -pi / 4]]
  origin:
    inputs: {y: [0], x: [0]}
    outputs: [[0]]
  signed_zeros:
    inputs: {y: [-0.0, 0, -0.0], x: [-1, -0.0, -0.0]}
    outputs: [[-pi, pi, -pi]]
  infinities:
    inputs: {y: [inf, inf, 1, -1], x: [inf, -inf, inf, -inf]}
    outputs: [[pi / 4, 3 * pi / 4, 0, -pi]]
