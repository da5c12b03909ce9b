# SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND.
version: 4 if T == 'int16' else 3 if input.rank != 4 else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64]

inputs:
  input: {type: T, layout: [batch, ..., channel]}
  block_shape: {type: int32, part: parameter, layout: [spatial_axis]}
outputs:
  output: {type: T, quantized_as: input}

let:
  sides: block_shape.values
rules:
  block_fits_rank:
    holds: block_shape.rank == 1 and 0 < block_shape.size < input.rank
  block_not_zero:
    holds: 0 not in sides
unchecked:
  block_not_negative:
    holds: min(sides) >= 0
    why: TFLite checks only for zero, and goes on with a negative dim.
undefined:
  other_layouts:
    kind: past_limit
    when: input.rank > 4 or input.rank != block_shape.size + 2
    why: TFLite takes one or two spatial axes and then one of channels; a backend that does more is not wrong.
