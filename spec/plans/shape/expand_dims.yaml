use: [moves]

draw:
  place: axis_of(input.rank + 1)
inputs:
  input: {shape: "shape(between(0, 5))", quant: quantization(optional=True), constant: either}
  axis: {value: "pick([place, [place]], weights=[3, 1])", constant: either}

rules:
  one_axis:
    breaks: [{axis.value: "[0, 0]"}]
  axis_in_range:
    breaks: [{axis.value: input.rank + 1}, {axis.value: -input.rank - 2}]

cover:
  from_scalar: input.rank == 0
  appended: axis.item == input.rank > 0
  appended_as_minus_one: axis.item == -1 and input.rank > 0
  prepended_by_negative_name: axis.item == -input.rank - 1 < -1
  middle_by_negative_name: axis.item < 0 < at < input.rank
  axis_as_vector: axis.rank == 1
spread:
  axis: [input.rank, axis.item]
