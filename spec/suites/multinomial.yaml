ops: [MULTINOMIAL]
factors:
  O: [int64, int32]
  seeded: [false, true]
attrs:
  seed: between(1, 2**31 - 1) * seeded
  seed2: between(1, 2**31 - 1) * seeded
inputs:
  logits: {shape: [rows, classes], fill: "numbers(-reach, reach, 1 / 64)"}
  samples: {value: count}
suites:
  wide:
    why: >
      Enough samples of few classes to judge their chances, one sample for each of many rows, and a language model's
      vocabulary.
    cross: [[layer, seeded]]
    strength: 1
    tables:
      layer:
        columns: [rows, classes, count, reach]
        rows: [[3, 5, 701, 2], [2, 11, 9001, 2], [4001, 5, 1, 2], [1, 32003, 301, 8]]
