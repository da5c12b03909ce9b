# SELECT and SELECT_V2.
use: [moves]
takes:
  shapes: The shapes of condition, x and y.

inputs:
  condition: {shape: "shapes[0]", value: "partly_zeroed([True] * self.size)", constant: either}
  x: {shape: "shapes[1]", quant: quantization(optional=True), constant: either}
  y: {shape: "shapes[2]", quant: x.quant, constant: either}

let:
  mixed: condition.distinct == 2 and output.size > 0
cover:
  same_shapes: mixed and condition.shape == x.shape == y.shape
  scalar_condition: condition.rank == 0 and output.size > 1
  all_scalars: output.rank == 0
  all_true: condition.size > 1 and all(condition.values)
  all_false: condition.size > 1 and not any(condition.values)
  not_finite: mixed and (x.has_nan or x.has_inf or y.has_nan or y.has_inf)
