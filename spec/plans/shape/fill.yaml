use: [moves]

inputs:
  dims: {value: "shape(between(0, 6), high=4)", constant: either}
  value: {shape: [], quant: quantization(optional=True), constant: either}

rules:
  dims_are_a_vector:
    breaks: [{dims.value: "[[1, 2], [2, 1]]"}]
  dims_not_negative:
    breaks: [{dims.value: "dims.values + [-1]"}, {dims.value: "[-2, -2] + dims.values"}]
  one_value:
    breaks: [{value.shape: "[2]"}]

cover:
  scalar_output: dims.size == 0
  dim_of_zero: 0 in dims.values
  dim_past_255: max(dims.values + [0]) > 255
  past_four_dims: dims.size > 4
  wide_value: value.bits == 64 and output.size > 1
  negative_zero: value.has_negative_zero and output.size > 0
spread:
  rank: dims.size
