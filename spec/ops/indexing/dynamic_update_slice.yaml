op: DYNAMIC_UPDATE_SLICE
summary: Overwrites a block of a tensor, at a corner that is clamped so that the block fits.
use: [moves]
options: DynamicUpdateSliceOptions
version: >
  6 if T == 'bfloat16' else 5 if T == 'int4' else 4 if T == 'int16' else 3 if T == 'float16'
  else 2 if I == 'int64' else 1
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
    I: [int32, int64]

draw:
  rank: pick([2, 1, 3, 4, 5, 6, 0], weights=[4, 3, 4, 3, 2, 1, 1])
  block: shape(rank, high=3 if rank < 4 else 2)
  margins: "[dim(high=2 if rank < 5 else 1, empty=False) if chance(min(0.7, 2 / rank)) else 0 for length in block]"
  far: 2**32 if I == 'int64' else 2**16
inputs:
  operand:
    type: T
    shape: "[length + margin for length, margin in zip(block, margins)]"
    quant: quantization(optional=True)
    constant: either
  update: {type: T, shape: block, quant: operand.quant, constant: either}
  start_indices:
    type: I
    value: >
      [pick([margin, between(0, margin), margin + between(1, 3), -between(1, 3), far, pick([self.high, self.low])],
            weights=[4, 6, 2, 2, 1, 1]) for margin in margins]
    constant: either
outputs:
  output: {type: T, shape: operand.shape, quant: operand.quant}

let:
  room: "[dim - length for dim, length in zip(operand.shape, update.shape)]"
  movable: "[[start, most] for start, most in zip(start_indices.values, room) if most > 0 and update.size > 0]"

rules:
  one_start_per_axis:
    holds: start_indices.shape == [operand.rank]
    breaks:
      - start_indices.value: start_indices.values + [0]
      - {when: operand.rank > 1, start_indices.value: "start_indices.values[1:]"}
  ranks_match:
    holds: update.rank == operand.rank
    breaks: [{update.shape: "block + [2]"}]
  update_fits:
    holds: min(room + [0]) >= 0
    breaks:
      - {when: operand.rank > 0, update.shape: "replaced(block, -1, operand.shape[-1] + 1)"}
      - {when: operand.rank > 1, update.shape: "replaced(block, 0, operand.shape[0] + 1)"}
undefined:
  unequal_quantization:
    when: not operand.quant == update.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.

cover:
  inside: any(0 < start < most for start, most in movable)
  flush_with_the_end: any(start == most for start, most in movable)
  clamped_at_the_end: any(start > most for start, most in movable)
  clamped_at_zero: any(start < 0 for start, most in movable)
  start_past_32_bits: any(start >= 2**32 for start, most in movable)
  moves_on_two_axes: len([start for start, most in movable if start > 0]) > 1
  one_step_of_a_cache: operand.rank > 2 and len(movable) == 1 and room[0] == 0 == room[-1]
  whole_operand: update.shape == operand.shape and update.size > 1
  empty_update: update.size == 0 < operand.size
  scalars: operand.rank == 0
spread:
  rank: operand.rank

examples:
  inside:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[8, 9]], start_indices: [1, 1]}
    outputs: [[[1, 2, 3], [4, 8, 9]]]
  clamped:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[8, 9]], start_indices: [-1, 2]}
    outputs: [[[1, 8, 9], [4, 5, 6]]]
  start_past_32_bits:
    types: {I: int64}
    inputs: {operand: [1, 2, 3], update: [9], start_indices: [2**32]}
    outputs: [[1, 2, 9]]
  update_too_long:
    inputs: {operand: [[1, 2, 3], [4, 5, 6]], update: [[6, 7, 8, 9]], start_indices: [0, 0]}
    breaks: update_fits
    control: inside
