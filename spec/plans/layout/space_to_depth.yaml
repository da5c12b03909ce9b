use: [depth_blocks]

inputs:
  input: {shape: ["grid[0]", "grid[1] * block_size", "grid[2] * block_size", "grid[3]"]}

rules:
  whole_blocks:
    breaks:
      - {when: block_size > 1, input.shape: "replaced(input.shape, 1, input.shape[1] + 1)"}
      - {when: block_size > 1, input.shape: "replaced(input.shape, 2, input.shape[2] + 1)"}

aims:
  past_64_kib: {T: int8, block_size: 2, grid: [1, 3, 5, 1093], pattern: distinct}
