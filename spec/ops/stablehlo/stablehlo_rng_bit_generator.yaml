op: STABLEHLO_RNG_BIT_GENERATOR
summary: >
  Fills an output of the shape that the model declares with the bits of Philox 4×32 or Threefry 2×32, and returns the
  generator's next state: its key, then its counter.
options: StablehloRngBitGeneratorOptions
types:
  - T: [uint32, int32, uint64, int64]

inputs:
  initial_state: {type: uint64}
outputs:
  output_state: {type: uint64, shape: initial_state.shape}
  output: {type: T}
attrs:
  algorithm: {default: DEFAULT, enum: RngAlgorithm}

rules:
  state_fits_the_algorithm:
    holds: initial_state.shape == [2] or initial_state.shape == [3] and algorithm != 'THREEFRY'

examples:
  philox_of_zeros:
    why: The first known answer of Salmon et al., "Parallel random numbers, as easy as 1, 2, 3" (2011).
    attrs: {algorithm: PHILOX}
    inputs: {initial_state: [0, 0, 0]}
    outputs: [[0, 1, 0], [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]]
  threefry_of_ones:
    why: Their known answer for all bits set. The counter wraps.
    attrs: {algorithm: THREEFRY}
    inputs: {initial_state: [2**64 - 1, 2**64 - 1]}
    outputs: [[2**64 - 1, 0], [0x1cb996fc, 0xbb002be7]]
