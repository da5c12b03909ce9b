use: [moves_any_width]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6], weights=[3, 4, 4, 4, 2, 1])
  dims: shape(rank, high=7)
  # `offset` is defined only with one plain term for each axis.
  dots: not offset and chance(0.25)
  named: rank if offset or chance(0.1 if dots else 0.8) else between(0 if dots else 1, max(rank - 1, 0 if dots else 1))
  # Beside an ellipsis of no axes, a new axis makes TFLite size its output from uninitialised memory.
  added: 0 if offset or (dots and named == rank) else pick([0, 1, 2], weights=[7, 2, 1])
  forms: >
    shuffled([pick(['range', 'index'], weights=[4, 1]) for n in range(named)] + ['new'] * added + ['dots'] * dots)
  extents: >
    [1 if at is None else dims[at] for at in
     term_axes(rank, len(forms), mask_of([f == 'dots' for f in forms]), mask_of([f == 'new' for f in forms]))]
  steps: >
    [pick([1, -1, 2, -2, 3, -3, 5, 2**31 - 1, 1 - 2**31], weights=[16, 6, 6, 4, 2, 2, 1, 1, 1]) if f == 'range' else 1
     for f in forms]
  # The first and last index that each term spans. Most spans are wide, so that there is something to get wrong.
  lows: >
    [between(0, extent - 1) if f == 'index' else between(0, min(extent // 2, 3)) if chance(0.5) else 0
     for f, extent in zip(forms, extents)]
  highs: >
    [low if f == 'index' else max(low, extent - 1 - (between(0, min(extent // 2, 3)) if chance(0.5) else 0))
     for f, low, extent in zip(forms, lows, extents)]
  crossed: between(0, len(forms) - 1) if chance(0.06) else None
  firsts: >
    [low if (step > 0) != (n == crossed) else high for n, (low, high, step) in enumerate(zip(lows, highs, steps))]
  stops: >
    [(low if step > 0 else high) if n == crossed else high + 1 if step > 0 else low - 1
     for n, (low, high, step) in enumerate(zip(lows, highs, steps))]
  begins: >
    [pick([first, first - extent]) if f == 'index' else pick(bound_spellings(first, extent, step) or [0])
     for f, first, extent, step in zip(forms, firsts, extents, steps)]
  ends: >
    [written + 1 if f == 'index' and chance(0.7) else max(stop, 0) - first if offset
     else pick(bound_spellings(stop, extent, step) or [0])
     for f, written, first, stop, extent, step in zip(forms, begins, firsts, stops, extents, steps)]
attrs:
  begin_mask:
    draw: >
      mask_of([((f != 'index' and not offset) or first == (0 if step > 0 else extent - 1)) and chance(0.25)
               for f, first, step, extent in zip(forms, firsts, steps, extents)])
  end_mask: {draw: "mask_of([not offset and chance(0.25) for f in forms])"}
  ellipsis_mask: {draw: "mask_of([f == 'dots' for f in forms])"}
  new_axis_mask: {draw: "mask_of([f == 'new' or (f == 'dots' and chance(0.1)) for f in forms])"}
  shrink_axis_mask: {draw: "mask_of([f == 'index' or (f != 'range' and chance(0.1)) for f in forms])"}
  offset: {draw: chance(0.15)}
inputs:
  input: {shape: dims, quant: quantization(optional=True)}
  begin: {value: begins, constant: mostly}
  end: {value: ends, constant: mostly}
  strides: {value: steps, constant: mostly}

rules:
  bounds_are_matching_vectors:
    breaks: [{end.shape: [end.size + 1]}, {when: end.size > 1, end.shape: [end.size - 1]}]
  stride_not_zero:
    breaks:
      - strides.value: replaced(strides.values, ranges[0], 0)
      - strides.value: replaced(strides.values, ranges[-1], 0)

let:
  backward: "[n for n in ranges if strides.values[n] < 0]"
  read_begins: "[(begin.values[n], extent_of[n]) for n in ranges if not has_bit(begin_mask, n)]"
  read_ends: "[(end.values[n], extent_of[n]) for n in ranges if not has_bit(end_mask, n) and not offset]"
  ellipsis_axes: input.rank - len(naming) if ellipsis_mask else None
  new_axes: new_axis_mask & ~ellipsis_mask
cover:
  negative_begin: any(-extent <= bound < 0 for bound, extent in read_begins)
  negative_end: any(-extent <= bound < 0 for bound, extent in read_ends)
  begin_clamped: any(not is_axis(bound, extent) for bound, extent in read_begins)
  end_clamped: any(abs(bound) > extent for bound, extent in read_ends)
  bound_at_int32_limit: any(bound in [end.low, end.high] for bound, extent in read_begins + read_ends)
  negative_stride: any(extent_of[n] > 1 for n in backward)
  two_negative_strides: len([n for n in backward if extent_of[n] > 1]) > 1
  negative_stride_with_begin_mask: any(has_bit(begin_mask, n) and extent_of[n] > 1 for n in backward)
  negative_stride_with_end_mask: any(has_bit(end_mask, n) and extent_of[n] > 1 for n in backward)
  negative_stride_past_first_element: >
    not offset and any(bounds[n][1] == -1 and not has_bit(end_mask, n) for n in backward)
  partial_last_stride: >
    not offset and any(1 < abs(strides.values[n]) < abs(bounds[n][1] - bounds[n][0])
                       and (bounds[n][1] - bounds[n][0]) % strides.values[n] for n in ranges)
  stride_past_the_axis: any(abs(strides.values[n]) > extent_of[n] > 1 for n in ranges)
  unit_strides: input.rank > 2 and set(strides.values) == {1} and 1 < output.size < input.size
  empty_range: output.size == 0 and input.size > 0
  shrunk_axis: len(shrunk) > 0 and output.size > 1
  shrunk_at_minus_one: any(begin.values[n] == -1 and end.values[n] == 0 and extent_of[n] > 1 for n in shrunk)
  shrunk_with_end_mask: any(has_bit(end_mask, n) for n in shrunk)
  scalar_output: output.rank == 0
  new_axis_before_a_range: len(ranges) > 0 and new_axes % (1 << ranges[-1]) != 0
  new_axis_over_shrink: new_axes & shrink_axis_mask != 0
  ellipsis_over_new_axis: ellipsis_mask & new_axis_mask != 0
  terms_after_a_wide_ellipsis: ellipsis_mask != 0 and ellipsis_axes > 1 and ellipsis_mask < 1 << max(naming + [0])
  new_axis_after_ellipsis: 0 < ellipsis_mask < new_axes
  all_five_masks: all([begin_mask, end_mask, ellipsis_mask, new_axes, shrunk])
  fewer_terms_than_axes: not ellipsis_mask and 0 < len(naming) < input.rank
  offset_from_inside: offset and output.size > 1 and any(bounds[n][0] > 0 and n not in backward for n in ranges)
  offset_from_negative_begin: offset and output.size > 1 and any(bound < 0 for bound, extent in read_begins)
  offset_backwards: offset and output.size > 1 and len(backward) > 0
  offset_with_runtime_begin: offset and not begin.constant and end.constant and strides.constant
spread:
  masks: "[mask != 0 for mask in [begin_mask, end_mask, ellipsis_mask, new_axis_mask, shrink_axis_mask]]"
aims:
  scalar_to_vector: {offset: false, rank: 0, dots: false, named: 0, added: 1}
  empty_ellipsis: {offset: false, rank: 2, dots: true, named: 2, forms: "['range', 'dots', 'range']"}
  trailing_empty_ellipsis: {offset: false, rank: 2, dots: true, named: 2, forms: "['range', 'index', 'dots']"}
  all_five_masks:
    offset: false
    rank: 4
    forms: shuffled(['range', 'range', 'index', 'new', 'dots'])
    begin_mask: mask_of([f == 'range' for f in forms])
    end_mask: 1 << forms.index('range')

immune:
  runtime_strides_as_zero: A stride of 0 is refused wherever it is read, so this is refuses_runtime_strides.
