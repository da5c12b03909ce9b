ops: [FULLY_CONNECTED]
extends: fully_connected
inputs:
  input: {shape: input_shape, fill: "stretch_of(activations(depth, weighted=True), 0.8, 1)"}
  weights:
    shape: [units, depth]
    fill: stretch_of(trained('input', depth, spread, axis=0 if has_channel_scales else None), side, side + 0.2)

suites:
  past_32_bits:
    why: >
      With terms of one sign, an int16 layer's sum needs its 64 bits. Each corner of the unrolled loops has an
      accumulator of its own.
    factors: {side: [0, 0.8], rows: [1, 2, 3], units: [2, 4, 5], depth: [1280, 1283]}
    only: {form: [int16], activation: [NONE], source: [linear]}
    draw: {B: "'int64'"}
    strength: 1
    cross: [[rows, units], [side, depth]]
