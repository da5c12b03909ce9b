patterns: [distinct, ties, wide, rising]

draw:
  lengths: >
    pick([[pick([2, 4, 1, 8, 16]), pick([4, 2, 8, 16, 32, 1], weights=[4, 3, 4, 2, 1, 1])], [1, pick([64, 256, 512])], [64, 2]],
         weights=[12, 2, 1])
  matrix: "[pick([n, between(1, n), n + between(1, 3)]) for n in lengths]"
  batch_rank: pick([0, 1, 2, 3], weights=[4, 4, 2, 1]) if prod(lengths) <= 32 else between(0, 1)
inputs:
  input: {shape: "[between(1, 3) for _ in range(batch_rank)] + matrix"}
  fft_length: {value: lengths, constant: either}

rules:
  input_is_a_matrix:
    breaks: [{input.shape: [input.size]}]
  two_lengths:
    breaks: [{fft_length.value: [width]}, {fft_length.value: [height, width, 2]}]
  lengths_positive:
    breaks: [{fft_length.value: [0, width]}, {fft_length.value: [height, -width]}]

cover:
  exact_size: input.shape[-2:] == fft_length.values and height > 1
  cropped_rows: input.shape[-2] > height
  cropped_columns: input.shape[-1] > width and height > 1
  padded_rows: input.shape[-2] < height
  padded_columns: input.shape[-1] < width and height > 1
  cropped_and_padded: (input.shape[-2] - height) * (input.shape[-1] - width) < 0
  cropped_batch: prod(input.shape[:-2]) > 1 and input.shape[-2] > height
  padded_batch: prod(input.shape[:-2]) > 1 and input.shape[-2] < height
  one_row: height == 1 and width > 2
  taller_than_wide: height > width > 1
  long_transform: width >= 256
spread:
  lengths: fft_length.values
