# REDUCE_ALL and REDUCE_ANY.
use: [reducer]
types:
  - T: [bool]
