op: DILATE
summary: Spreads a tensor's elements apart along each axis, and fills the gaps with a given value.
use: [moves_any_width]
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64,
        complex128]
excluded:
  int2: &packed The kernel takes each packed byte for one element, and so reads and writes past the tensors.
  int4: *packed
  uint4: *packed

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6], weights=[3, 5, 4, 4, 2, 1])
  main_axis: between(0, rank - 1)
  others: "[pick([1, 2, 3], weights=[rank + 1, 3, 1]) for at in range(rank)]"
inputs:
  input:
    type: T
    shape: shape(rank, high=4 if rank < 3 else 3 if rank < 5 else 2, empty=False)
    quant: quantization(optional=True)
  dilations: {type: int32, value: "replaced(others, main_axis, dim(1, 4, empty=False))", constant: either}
  padding_value: {type: T, shape: "pick([[], [1]])", quant: input.quant, constant: either}
outputs:
  output:
    type: T
    shape: "[(extent - 1) * step + 1 for extent, step in zip(input.shape, dilations.values)]"
    quant: input.quant

let:
  spread_axes: "[at for at in range(input.rank) if output.shape[at] > input.shape[at]]"

rules:
  a_dilation_for_each_axis:
    holds: dilations.shape == [input.rank]
    breaks:
      - {dilations.value: "dilations.values + [1]"}
      # A constant is read before it is checked, so a short one would size the output from stray memory.
      - {when: not dilations.constant and rank > 1, dilations.value: "dilations.values[1:]"}
unchecked:
  dilation_positive:
    holds: all(step > 0 for step in dilations.values)
    why: TFLite refuses one only where the output's dim comes out negative. Otherwise it answers, or crashes.
  one_padding_value:
    holds: padding_value.size == 1
    why: TFLite reads the first element, however many there are.
undefined:
  scalar:
    when: input.rank == 0
    why: TFLite refuses a scalar; a backend that copies it is not wrong.
  empty_input:
    when: input.size == 0
    why: TFLite's formula gives an empty axis a negative length, and its kernel copies an element that is not there.

cover:
  no_gaps: input.size > 1 and set(dilations.values) == {1}
  whole_rows_apart: len(spread_axes) > 0 and input.shape[-1] > 1 and dilations.values[-1] == 1
  only_within_rows: spread_axes == [input.rank - 1] and input.size > input.shape[-1]
  unequal_dilations: len(set(dilations.values[at] for at in spread_axes)) > 1
  whole_axis_between_dilated_ones: any(right - left > 1 for left, right in zip(spread_axes, spread_axes[1:]))
  unit_axis_dilated: any(extent == 1 < step for extent, step in zip(input.shape, dilations.values))
  padding_unlike_zero_point: len(spread_axes) > 0 and input.zero_point not in [0, padding_value.item]
spread:
  axes: "[input.rank, spread_axes] if input.rank < 5 else None"

examples:
  matrix:
    inputs: {input: [[1, 2], [3, 4]], dilations: [2, 3], padding_value: 9}
    outputs: [[[1, 9, 9, 2], [9, 9, 9, 9], [3, 9, 9, 4]]]
  one_element:
    inputs: {input: [5], dilations: [4], padding_value: 9}
    outputs: [[5]]
