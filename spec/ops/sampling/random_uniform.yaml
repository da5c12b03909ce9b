op: RANDOM_UNIFORM
summary: Draws floats evenly from 0 up to 1. With a seed, each is the lower 23 bits of a word of Philox.
use: [random_floats]
random: {distribution: uniform}

examples:
  known_words:
    why: >
      The words of the known answer of Salmon et al., "Parallel random numbers, as easy as 1, 2, 3" (2011), for a key and
      a counter of 0.
    inputs: {dims: [2, 2]}
    outputs: [[[0x27e8d5 / 2**23, 0x69c58d / 2**23], [0x57ac4c / 2**23, 0x00dbd8 / 2**23]]]
