# An activation whose 8-bit form TFLite reads from a table.
use: [activation_function]

let:
  tabled: T in ('int8', 'uint8')
