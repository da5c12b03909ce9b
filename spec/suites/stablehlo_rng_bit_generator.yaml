ops: [STABLEHLO_RNG_BIT_GENERATOR]
factors:
  algorithm: [PHILOX, THREEFRY]
inputs:
  initial_state: {value: "[between(0, 2**32 - 1) * (2**32 + 3), 2**32 - 700]"}
suites:
  wide:
    why: Enough blocks to share among threads, with a carry among them. One output is past 64 KiB.
    tables:
      layer:
        columns: [T, dims]
        rows: [[uint32, [3, 73, 19]], [uint64, [5, 97, 17]]]
  calls:
    why: The state is an input, so a kernel must keep none of its own.
    draw:
      dims: [7]
      later_calls: "[{'initial_state': [5, 2**40]}, None]"
