brief: The input has two or three numbers. Long outputs are in its suite.
patterns: [distinct]

draw:
  dims: shape(pick([1, 0, 2, 4], weights=[4, 1, 2, 1]), high=7 if T == 'uint32' else 3)
  key: between(0, 2**32 - 1) * 2**32 + between(0, 2**32 - 1)
  # Often a few blocks short of a carry out of 32 or 64 bits.
  counter: pick([between(0, 2**32 - 1), 2**32 - between(1, 2), 2**64 - between(1, 2), between(0, 2**32 - 1) * 2**32])
attrs:
  algorithm: {draw: "pick(['DEFAULT', 'PHILOX', 'THREEFRY'])"}
inputs:
  initial_state:
    value: "[key, counter] + [between(0, 2**32 - 1) * (2**32 + 1)] * (algorithm != 'THREEFRY' and chance(0.5))"
outputs:
  output: {declared_shape: dims}

rules:
  state_fits_the_algorithm:
    breaks:
      - {when: algorithm == 'THREEFRY', initial_state.shape: [3], output_state.shape: [3]}
      - {initial_state.shape: [1], output_state.shape: [1]}

let:
  words: output.size * output.bits // 32
cover:
  part_of_a_block: words % 2 == 1
  carry_into_the_upper_word: output_state.values[1] // 2**32 > initial_state.values[1] // 2**32 and words > 4
  counter_wraps: output_state.values[1] < initial_state.values[1]
  philox_with_three_numbers: initial_state.size == 3
  philox_with_two_numbers: initial_state.size == 2 and algorithm != 'THREEFRY'
