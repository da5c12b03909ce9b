# From complex numbers to reals of the same precision.
use: [each_element]
types:
  - {T: [complex64], U: [float32]}
  - {T: [complex128], U: [float64]}

outputs:
  output: {type: U}
