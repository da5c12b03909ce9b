op: SLICE
summary: Cuts a box out of a tensor, given its corner and its size. A size of -1 reaches to the end of the axis.
use: [moves_any_width]
options: SliceOptions
version: >
  8 if T == 'float16' else 7 if T == 'int4' else 6 if T == 'uint32' else 5 if input.rank > 4
  else 4 if T == 'int16' else 3 if T == 'string' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, float64, uint8, int4, int8, uint16, int16, uint32, int32, uint64, int64, bool,
        complex64, string]
    I: [int32, int64]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6, 0], weights=[3, 4, 4, 5, 3, 2, 1])
  box: shape(rank, high=4)
  cut: "[chance(0.6) for at in range(rank)]"
  far_axis: pick([at for at in range(rank) if cut[at]] or [None])
  far: 0 if far_axis is None else dim(1, 3, empty=False)
  # Margins on the other axes would multiply a very long one.
  margin: 0 if max(box + [far]) > 2000 else 2 if rank < 4 else 1
  before: "[far if at == far_axis else between(0, margin) * cut[at] for at in range(rank)]"
  after: "[between(0, margin) * cut[at] for at in range(rank)]"
inputs:
  input: {type: T, shape: "[sum(parts) for parts in zip(before, box, after)]", quant: quantization(optional=True)}
  begin: {type: I, value: before, constant: either}
  size:
    type: I
    value: "[-1 if spare == 0 and chance(0.4) else length for length, spare in zip(box, after)]"
    constant: either
outputs:
  output:
    type: T
    shape: "[extent - start if length == -1 else length for start, length, extent in spans]"
    quant: input.quant

let:
  spans: zip(begin.values, size.values, input.shape)

rules:
  begin_and_size_match:
    holds: begin.rank == 1 and begin.shape == size.shape
    breaks: [{size.shape: [rank + 1]}, {when: rank > 1, begin.shape: [rank - 1]}]
unchecked:
  an_entry_for_each_axis:
    holds: begin.size == input.rank
    why: TFLite reads one entry for each axis, however many there are.
  box_within_input:
    holds: all(start >= 0 and length >= -1 and start + max(length, 0) <= extent for start, length, extent in spans)
    why: TFLite never checks `begin`, and checks `size` only where the model does not state the output's shape.

cover:
  scalar: input.rank == 0
  whole_input: input.size > 1 and output.shape == input.shape
  rest_of_axis: any(length == -1 and 0 < start < extent for start, length, extent in spans)
  rest_of_every_axis: input.rank > 1 and set(size.values) == {-1}
  rest_meaning_nothing: any(length == -1 and start == extent for start, length, extent in spans)
  size_zero: 0 in size.values and input.size > 0
  one_element: output.size == 1 and input.rank > 1 and input.size > 1
  whole_rows_with_gaps: >
    input.rank > 2 and output.shape[-1] == input.shape[-1] and output.shape[-2] < input.shape[-2]
    and prod(output.shape[:-2]) > 1
  every_axis_offset: input.rank > 2 and min(begin.values) > 0
  begin_past_255: any(start > 255 for start in begin.values)
  odd_nibble_first: T == 'int4' and input.rank > 0 and begin.values[-1] % 2 == 1
spread:
  cut_axes: "[a < b for a, b in zip(output.shape, input.shape)] if input.rank < 5 else None"
  rest_axis: "[input.rank, size.values.index(-1)] if size.values.count(-1) == 1 else None"
aims:
  empty_box: {rank: 2, box: "shuffled([0, 2])", cut: [true, true], before: [1, 2], after: [0, 0]}

examples:
  box:
    inputs: {input: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], begin: [1, 0], size: [2, 2]}
    outputs: [[[4, 5], [7, 8]]]
  to_the_end:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], begin: [0, 1], size: [-1, -1]}
    outputs: [[[2, 3], [5, 6]]]
  nothing_left:
    inputs: {input: [1, 2], begin: [2], size: [-1]}
    outputs: [[]]
