# An op whose `paddings` hold a row [before, after] for each axis of its input.
use: [moves]
takes:
  rank: The input's rank.
  dims: The input's shape.
  margins: The values of paddings.

inputs:
  input: {shape: dims, quant: quantization(optional=True)}
  paddings: {shape: [rank, 2], value: margins, constant: either}

rules:
  a_pair_for_each_axis:
    breaks:
      - {when: input.rank > 0, paddings.shape: [input.rank + 1, 2]}
      - {when: input.rank > 1, paddings.shape: [input.rank - 1, 2]}
      - {when: input.rank > 0, paddings.shape: [input.rank, 3]}
  padding_not_negative:
    breaks:
      - paddings.value: replaced(paddings.values, 0, -1)
      - paddings.value: replaced(paddings.values, -1, -1)

let:
  padded_axes: "[at for at, row in enumerate(paddings.rows) if any(row)]"
cover:
  no_padding: input.rank > 0 and not padded_axes
  only_before: len(padded_axes) > 0 and not any(row[1] for row in paddings.rows)
  only_after: len(padded_axes) > 0 and not any(row[0] for row in paddings.rows)
  uneven_sides: any(0 < min(row) < max(row) for row in paddings.rows)
  every_axis_padded: len(padded_axes) == input.rank > 2
  image_border: input.rank == 4 and padded_axes == [1, 2] and input.shape[3] > 1
  image_with_batch_padding: input.rank == 4 and 0 in padded_axes and 3 not in padded_axes
  image_with_channel_padding: input.rank == 4 and 3 in padded_axes and 0 not in padded_axes
  whole_axis_between_padded_ones: any(right - left > 1 for left, right in zip(padded_axes, padded_axes[1:]))
spread:
  axes: padded_axes if input.rank < 5 else None
