op: BITWISE_XOR
summary: The exclusive or of the bits of two integer tensors, with broadcasting.
use: [bitwise]
options: BitwiseXorOptions

examples:
  bits:
    inputs: {x: [0b1100, -1, -2**31], y: [0b1010]}
    outputs: [[0b0110, -11, -2**31 + 10]]
