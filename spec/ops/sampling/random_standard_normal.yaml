op: RANDOM_STANDARD_NORMAL
summary: >
  Draws floats from the normal distribution with mean 0 and variance 1. With a seed, each pair is Box and Muller's
  transform of two of RANDOM_UNIFORM's.
use: [random_floats]
random: {distribution: normal}

tolerance:
  why: The angle is rounded to float32, by up to 2⁻²², and the radius is at most 5.7.
  float: {ulps: 8, floor: 2**-19}

examples:
  known_words:
    why: From the first two numbers of RANDOM_UNIFORM's example. The second is an angle of 297.4829°.
    inputs: {dims: [2]}
    outputs:
      - - sqrt(-2 * log(0x27e8d5 / 2**23)) * -0.8871489
        - sqrt(-2 * log(0x27e8d5 / 2**23)) * 0.4614832
