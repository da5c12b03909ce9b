ops: [QUANTIZE, DEQUANTIZE]
extends: quantizers
use: [repeated]
draw:
  wide_shape: small_map
  shifted: false
suites:
  calls:
    why: The count of elements is worked out ahead of the call.
    ops: [QUANTIZE]
    strength: 1
    tables:
      T: {columns: [T, U], rows: [[float32, int8], [int8, int8]]}
    only: {story: [data, all]}
    cross: [[T, story]]
  calls_to_floats:
    why: Stored weights are dequantized once, and an input that is fed must not be.
    ops: [DEQUANTIZE]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
