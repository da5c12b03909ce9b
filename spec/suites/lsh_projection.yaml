ops: [LSH_PROJECTION]
factors:
  T: [int32]
  type: [SPARSE, DENSE]
  weighted: [false, true]
inputs:
  seeds: {shape: [functions, bits], fill: "numbers(-8, 8, 1 / 128)"}
  input: {shape: dims, fill: "numbers(-100000, 100000)"}
  weights: {present: weighted, shape: "dims[:1]", fill: "numbers(0, 4, 1 / 64)"}
suites:
  wide:
    why: The projection of a text model, from the ids of a sentence's grams.
    draw: {functions: 41, bits: 14, dims: [37]}
  long_items:
    why: Items of many blocks, in an input past 64 KiB.
    tables:
      layer:
        columns: [functions, bits, dims]
        rows: [[3, 9, [5, 3301]]]
    only: {type: [SPARSE], weighted: [true]}
  calls:
    why: Other items, then more of them and fewer.
    only: {weighted: [false]}
    draw:
      functions: 4
      bits: 8
      dims: [5, 2]
      later_calls: "[{}, {'input': [9, 2]}, {'input': [2, 2]}]"
