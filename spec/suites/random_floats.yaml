ops: [RANDOM_UNIFORM, RANDOM_STANDARD_NORMAL]
factors:
  seeded: [false, true]
attrs:
  seed: between(1, 2**31 - 1) * seeded
  seed2: between(1, 2**31 - 1) * seeded
inputs:
  dims: {value: wanted}
suites:
  wide:
    why: Enough values to judge their distribution, and to share among threads. The larger output is past 64 KiB.
    factors:
      wanted: [[3, 23, 31], [2, 37, 43, 21]]
