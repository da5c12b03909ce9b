op: STRIDED_SLICE
summary: >
  NumPy's basic indexing. Each term is a range with a stride, one index, a new axis or an ellipsis, as the masks say.
  With `offset`, `end` counts from where the range begins.
options: StridedSliceOptions
version: >
  8 if offset else 7 if T == 'uint32' else 6 if ellipsis_mask or new_axis_mask else 5 if T == 'string'
  else 4 if input.rank > 4 else 3 if T == 'bool' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64,
        string]

inputs:
  input: {type: T}
  begin: {type: int32, part: parameter}
  end: {type: int32, part: parameter}
  strides: {type: int32, part: parameter}
outputs:
  output: {type: T, quantized_as: input}
attrs:
  begin_mask: {default: 0}
  end_mask: {default: 0}
  ellipsis_mask: {default: 0}
  new_axis_mask: {default: 0}
  shrink_axis_mask: {default: 0}
  offset: {default: false}

let:
  axes: term_axes(input.rank, begin.size, ellipsis_mask, new_axis_mask)
  naming: "[n for n, at in enumerate(axes) if at is not None]"
  shrunk: "[n for n in naming if has_bit(shrink_axis_mask, n)]"
  ranges: "[n for n in naming if n not in shrunk]"
  extent_of: "[None if at is None else input.shape[at] for at in axes]"
  bounds: >
    [slice_bounds(extent_of[n], None if has_bit(begin_mask, n) else begin.values[n],
                  None if has_bit(end_mask, n) else end.values[n], strides.values[n]) if n in ranges else None
     for n in range(begin.size)]
rules:
  bounds_are_matching_vectors:
    holds: begin.rank == 1 and strides.rank == 1 and begin.shape == end.shape
  stride_not_zero:
    holds: all(stride != 0 for at, stride in zip(axes, strides.values) if at is not None)
unchecked:
  a_stride_for_each_term:
    holds: strides.size == begin.size
    why: TFLite reads one stride for each term, however many there are.
  one_ellipsis_at_most:
    holds: ellipsis_mask & ellipsis_mask - 1 == 0
    why: TFLite does not count them.
  terms_within_rank:
    holds: len(naming) <= input.rank
    why: TFLite drops the terms that have no axis.
  index_in_range:
    holds: all(is_axis(begin.values[n], extent_of[n]) for n in shrunk)
    why: TFLite clamps the index of a shrunk axis, and past the end it leaves the output unwritten.
undefined:
  backward_index:
    kind: ambiguous
    when: any(strides.values[n] < 0 for n in shrunk)
    why: TensorFlow refuses a negative stride on a shrunk axis, and TFLite leaves the output unwritten.
  masked_index:
    kind: ambiguous
    when: any(has_bit(begin_mask, n) and begin.values[n] % extent_of[n] != 0 for n in shrunk)
    why: On a shrunk axis TensorFlow ignores begin_mask, where TFLite takes element 0.
  mask_bits_without_a_term:
    kind: ambiguous
    when: (ellipsis_mask | new_axis_mask) >> begin.size != 0
    why: TensorFlow ignores an ellipsis or a new axis past the last term, where TFLite may act on it.
  most_negative_stride:
    kind: past_limit
    when: strides.low in strides.values
    why: TFLite refuses a stride of -2³¹; a backend that takes it is not wrong.
  offset_is_not_the_length:
    kind: ambiguous
    when: >
      offset and (axes != range(input.rank) or any(
        has_bit(end_mask, n) or not 0 <= bounds[n][0] + end.values[n] <= extent_of[n] for n in ranges))
    why: >
      With `offset`, TFLite sizes axis i of the output from end[i] alone, but masks, wraps and clamps what it copies.
      The two agree only where each axis has its own term and the range stays within the axis.

ordinary:
  types: {T: [float32, float16, uint8, int8, int16, uint32, int32, int64, bool, string, quint8, qint8, qint16]}
  holds:
    vector_bounds: begin.rank == end.rank == strides.rank == 1

dialects:
  nnapi:
    source: >
      Android NNAPI, ANEURALNETWORKS_STRIDED_SLICE, which has three masks and gives the shape [1] when every axis
      is shrunk.
    types: [{T: [float32, float16, uint8, int8]}]
    takes: >
      not (ellipsis_mask or new_axis_mask or offset) and begin.size == input.rank <= 4 and len(shrunk) < input.rank

examples:
  every_other:
    inputs: {input: [0, 1, 2, 3, 4, 5], begin: [1], end: [6], strides: [2]}
    outputs: [[1, 3, 5]]
  reversed:
    why: x[::-1]. The masked bounds are ignored.
    attrs: {begin_mask: 1, end_mask: 1}
    inputs: {input: [1, 2, 3], begin: [0], end: [0], strides: [-1]}
    outputs: [[3, 2, 1]]
  backward_to_minus_one:
    why: An end of -1 is the last element, not the place before the first.
    inputs: {input: [1, 2, 3], begin: [2], end: [-1], strides: [-1]}
    outputs: [[]]
  last_row:
    why: x[-1], as converters write it.
    attrs: {shrink_axis_mask: 1}
    inputs: {input: [[1, 2], [3, 4]], begin: [-1], end: [0], strides: [1]}
    outputs: [[3, 4]]
  ellipsis_and_new_axis:
    why: x[..., None, 1]
    attrs: {ellipsis_mask: 1, new_axis_mask: 2, shrink_axis_mask: 4}
    inputs: {input: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], begin: [0, 0, 1], end: [0, 0, 2], strides: [1, 1, 1]}
    outputs: [[[[2], [4]], [[6], [8]]]]
  ellipsis_of_no_axes:
    why: x[..., 1:]
    attrs: {ellipsis_mask: 1, end_mask: 2}
    inputs: {input: [1, 2, 3], begin: [0, 1], end: [0, 0], strides: [1, 1]}
    outputs: [[2, 3]]
  offset:
    attrs: {offset: true}
    inputs: {input: [0, 1, 2, 3, 4, 5], begin: [2], end: [3], strides: [1]}
    outputs: [[2, 3, 4]]
  stride_of_zero:
    inputs: {input: [0, 1, 2, 3, 4, 5], begin: [1], end: [6], strides: [0]}
    breaks: stride_not_zero
    control: every_other
