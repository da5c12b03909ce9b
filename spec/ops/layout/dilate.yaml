op: DILATE
summary: Spreads a tensor's elements apart along each axis, and fills the gaps with a given value.
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64,
        complex128]
excluded:
  int2: &packed The kernel takes each packed byte for one element, and so reads and writes past the tensors.
  int4: *packed
  uint4: *packed

inputs:
  input: {type: T}
  dilations: {type: int32, part: parameter}
  padding_value: {type: T}
outputs:
  output:
    type: T
    shape: "[(extent - 1) * step + 1 for extent, step in zip(input.shape, dilations.values)]"
    quantized_as: input

rules:
  a_dilation_for_each_axis:
    holds: dilations.shape == [input.rank]
unchecked:
  dilation_positive:
    holds: all(step > 0 for step in dilations.values)
    why: TFLite refuses one only where the output's dim comes out negative. Otherwise it answers, or crashes.
  one_padding_value:
    holds: padding_value.size == 1
    why: TFLite reads the first element, however many there are.
undefined:
  scalar:
    kind: past_limit
    when: input.rank == 0
    why: TFLite refuses a scalar; a backend that copies it is not wrong.
  empty_input:
    kind: past_limit
    when: input.size == 0
    why: TFLite's formula gives an empty axis a negative length, and its kernel copies an element that is not there.

ordinary:
  types: {T: [float32, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64]}
  holds:
    scalar_padding_value: padding_value.rank == 0

examples:
  matrix:
    inputs: {input: [[1, 2], [3, 4]], dilations: [2, 3], padding_value: 9}
    outputs: [[[1, 9, 9, 2], [9, 9, 9, 9], [3, 9, 9, 4]]]
  one_element:
    inputs: {input: [5], dilations: [4], padding_value: 9}
    outputs: [[5]]
