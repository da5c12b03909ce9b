ops: [EMBEDDING_LOOKUP]
factors:
  form:
    int4: {T: int4, O: float32}
    int2: {T: int2, O: float32}
  block: [0, 32, 64]
  dims: [[300, 128], [2100, 64]]
inputs:
  lookups: {shape: [37], value: "shuffled([0, dims[0] - 1] + [between(0, dims[0] - 1) for _ in range(35)])"}
  table:
    shape: dims
    fill: block_codes() if block else trained_table(True)
    storage: block and block_scales(block, 0.1, 11)
suites:
  packed_embeddings:
    why: A language model's table, with a scale for each row or each block.
    strength: 3
