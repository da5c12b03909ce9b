ops: [STABLEHLO_ADD, STABLEHLO_MULTIPLY, STABLEHLO_MAXIMUM, STABLEHLO_MINIMUM, STABLEHLO_AND, STABLEHLO_SHIFT_LEFT]
factors:
  T: [float32, int32, int8, uint8, int16]
draw:
  stored: false
inputs:
  # Half holds both sides of a sum. A recipe has no second answer for a kernel that rounds its inputs to half.
  lhs: {shape: dims, fill: "numbers(-1000, 1000, 1 / 2 if op == 'STABLEHLO_ADD' else 1 / 64)"}
  rhs:
    shape: dims
    fill: numbers(0, self.bits - 1) if op == 'STABLEHLO_SHIFT_LEFT' else numbers(-30, 30, 1 / 64)
    constant: stored
suites:
  wide:
    why: Rows and columns large together, off every vector width, for tiles and threads. Past 64 KiB in any type.
    strength: 1
    draw: {dims: [2, 37, 43, 21]}
    factors:
      stored: [false, true]
  calls:
    why: Other data, then a longer and a shorter first axis.
    only: {T: [float32, int32]}
    draw:
      dims: [3, 5, 7]
      later_calls: "[{}] + [{'lhs': [rows, 5, 7], 'rhs': [rows, 5, 7]} for rows in [6, 2]]"
