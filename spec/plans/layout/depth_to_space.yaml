use: [depth_blocks]

inputs:
  input: {shape: "grid[:3] + [grid[3] * block_size**2]"}

rules:
  whole_blocks:
    breaks:
      - {when: block_size > 1, input.shape: "replaced(input.shape, 3, input.shape[3] + 1)"}
      - {when: block_size > 1, input.shape: "replaced(input.shape, 3, input.shape[3] + block_size)"}
