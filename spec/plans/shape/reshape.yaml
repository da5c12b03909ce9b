use: [moves]

draw:
  form: pick(['operand', 'option', 'both', 'stale'], weights=[4, 4, 2, 1])
  # Both shapes are products of the same factors, grouped differently.
  factors: shape(between(0, 5), high=4)
  reordered: shuffled(factors)
  groups_in: partition(len(factors), between(1, 6)) if factors else [0] * between(0, 2)
  groups_out: partition(len(factors), between(1, 6)) if factors else [0] * between(0, 2)
  dims_out: "[prod(reordered[sum(groups_out[:g]):sum(groups_out[:g + 1])]) for g in range(len(groups_out))]"
  slot: (dims_out.index(0) if 0 in dims_out else between(0, len(dims_out) - 1)) if dims_out and chance(0.5) else None
  written: dims_out if slot is None else replaced(dims_out, slot, -1)
  zero_for_scalar: chance(0.4)
attrs:
  new_shape:
    draw: >
      [] if form == 'operand' else input.shape if form == 'stale'
      else [0] if form == 'option' and not written and zero_for_scalar else written
inputs:
  input:
    shape: "[prod(factors[sum(groups_in[:g]):sum(groups_in[:g + 1])]) for g in range(len(groups_in))]"
    quant: quantization(optional=True)
    constant: either
  shape: {value: written, present: form != 'option', constant: either}

rules:
  dims_not_negative:
    breaks:
      - {when: form == 'operand' and slot is None, shape.value: "[-2, -input.size // 2]"}
      - {when: form == 'operand', shape.value: "[-2, input.size]"}
      - {when: form == 'option', new_shape: "[input.size, -2]"}
  one_inferred_dim:
    breaks:
      - {when: form == 'operand', shape.value: "[-1, -1] + dims_out"}
      - {when: form == 'option', new_shape: "[-1] + dims_out + [-1]"}
  sizes_match:
    breaks:
      - {when: form == 'operand', shape.value: "[input.size + 1]"}
      - {when: form == 'operand' and input.size > 1, shape.value: "[input.size - 1]"}
      - {when: form == 'operand' and input.size > 2, shape.value: "[-1, input.size - 1]"}
      - {when: form == 'option', new_shape: "[input.size + 1, 1]"}

edge:
  option_contradicts_operand: by_operand and new_shape != [] and new_shape != asked
  zero_for_scalar: not by_operand and new_shape == [0]
cover:
  operand_alone: by_operand and new_shape == [] and asked != []
  option_alone: shape is None and output.shape != input.shape
  operand_and_option: by_operand and new_shape == asked != []
  operand_overrules_option: by_operand and new_shape != [] and new_shape != asked
  inferred_first: len(asked) > 1 and asked[0] == -1 and output.shape[0] > 1
  inferred_in_the_middle: -1 in asked[1:-1] and input.size > known
  inferred_last: len(asked) > 1 and asked[-1] == -1 and output.shape[-1] > 1
  inferred_in_the_option: shape is None and -1 in asked
  inferred_as_one: -1 in asked and input.size == known
  inferred_as_zero: -1 in asked and input.size == 0
  dim_of_zero: 0 in asked
  flattened: output.rank == 1 < input.rank
  to_scalar: output.rank == 0 < input.rank
  from_scalar: input.rank == 0 < output.rank
  same_rank: input.rank == output.rank and input.shape != output.shape
  to_or_from_four_dims: (input.rank == 4) != (output.rank == 4) and input.size > 4
spread:
  ranks: [input.rank, output.rank]
aims:
  to_scalar: {factors: "[]", groups_in: "[0, 0]", groups_out: "[]"}
  zero_for_scalar: {factors: "[]", groups_out: "[]", form: "'option'", zero_for_scalar: true}
  inferred_as_zero: {factors: "[0, 3, 2]", slot: dims_out.index(0)}
