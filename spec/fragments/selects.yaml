# SELECT and SELECT_V2, which differ only in the shapes that they take.
moves: true
data: x
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64]

inputs:
  condition: {type: bool}
  x: {type: T}
  y: {type: T}
outputs:
  output: {type: T, quantized_as: x}

let:
  same_quantization: x.quant == y.quant == output.quant
undefined:
  unequal_quantization:
    kind: past_limit
    when: not same_quantization
    why: TFLite copies codes whatever they stand for, and NNAPI requantizes them. The converter makes the scales equal.

examples:
  by_element:
    inputs: {condition: [true, false, true], x: [1, 2, 3], y: [4, 5, 6]}
    outputs: [[1, 5, 3]]
  not_a_blend:
    why: c·x + (1 - c)·y would let the value that is not chosen through.
    inputs: {condition: [true, false], x: [1, nan], y: [inf, 2]}
    outputs: [[1, 2]]
