use: [moves]

draw:
  rank: pick([2, 1, 3, 4, 5, 6, 0], weights=[4, 3, 4, 3, 2, 1, 1])
  block: shape(rank, high=3 if rank < 4 else 2)
  margins: "[dim(high=2 if rank < 5 else 1, empty=False) if chance(min(0.7, 2 / rank)) else 0 for length in block]"
  far: 2**32 if I == 'int64' else 2**16
inputs:
  operand:
    shape: "[length + margin for length, margin in zip(block, margins)]"
    quant: quantization(optional=True)
    constant: either
  update: {shape: block, quant: operand.quant, constant: either}
  start_indices:
    value: >
      [pick([margin, between(0, margin), margin + between(1, 3), -between(1, 3), far, pick([self.high, self.low])],
            weights=[4, 6, 2, 2, 1, 1]) for margin in margins]
    constant: either

rules:
  one_start_per_axis:
    breaks:
      - start_indices.value: start_indices.values + [0]
      - {when: operand.rank > 1, start_indices.value: "start_indices.values[1:]"}
  ranks_match:
    breaks: [{update.shape: "block + [2]"}]
  update_fits:
    breaks:
      - {when: operand.rank > 0, update.shape: "replaced(block, -1, operand.shape[-1] + 1)"}
      - {when: operand.rank > 1, update.shape: "replaced(block, 0, operand.shape[0] + 1)"}

let:
  movable: "[[start, most] for start, most in zip(start_indices.values, room) if most > 0 and update.size > 0]"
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
