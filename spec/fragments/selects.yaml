# SELECT and SELECT_V2, which differ only in the shapes that they take. The op draws the three `shapes`.
use: [moves]
data: x
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64]
inputs:
  condition: {type: bool, shape: "shapes[0]", value: "partly_zeroed([True] * self.size)", constant: either}
  x: {type: T, shape: "shapes[1]", quant: quantization(optional=True), constant: either}
  y: {type: T, shape: "shapes[2]", quant: x.quant, constant: either}
outputs:
  output: {type: T, quant: x.quant}
let:
  mixed: condition.distinct == 2 and output.size > 0
  same_quantization: x.quant == y.quant == output.quant
undefined:
  unequal_quantization:
    when: not same_quantization
    why: TFLite copies codes whatever they stand for, and NNAPI requantizes them. The converter makes the scales equal.
cover:
  same_shapes: mixed and condition.shape == x.shape == y.shape
  scalar_condition: condition.rank == 0 and output.size > 1
  all_scalars: output.rank == 0
  all_true: condition.size > 1 and all(condition.values)
  all_false: condition.size > 1 and not any(condition.values)
  not_finite: mixed and (x.has_nan or x.has_inf or y.has_nan or y.has_inf)
examples:
  by_element:
    inputs: {condition: [true, false, true], x: [1, 2, 3], y: [4, 5, 6]}
    outputs: [[1, 5, 3]]
  not_a_blend:
    why: c·x + (1 - c)·y would let the value that is not chosen through.
    inputs: {condition: [true, false], x: [1, nan], y: [inf, 2]}
    outputs: [[1, 2]]
