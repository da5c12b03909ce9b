op: RFFT2D
summary: The Fourier transform of each real matrix, cropped or padded to a given size, without the mirrored columns.
options: Rfft2dOptions
types:
  - T: [float32]
patterns: [distinct, ties, wide, rising]

draw:
  lengths: >
    pick([[pick([2, 4, 1, 8, 16]), pick([4, 2, 8, 16, 32, 1], weights=[4, 3, 4, 2, 1, 1])], [1, pick([64, 256, 512])], [64, 2]],
         weights=[12, 2, 1])
  matrix: "[pick([n, between(1, n), n + between(1, 3)]) for n in lengths]"
  batch_rank: pick([0, 1, 2, 3], weights=[4, 4, 2, 1]) if prod(lengths) <= 32 else between(0, 1)
inputs:
  input:
    type: T
    shape: "[between(1, 3) for _ in range(batch_rank)] + matrix"
  fft_length: {type: int32, value: lengths, constant: either}
outputs:
  output: {type: complex64, shape: "input.shape[:-2] + [height, width // 2 + 1]"}

let:
  height: fft_length.values[0]
  width: fft_length.values[1]
  largest_sum: cropped_magnitude(input, height, width)

rules:
  input_is_a_matrix:
    holds: input.rank >= 2
    breaks: [{input.shape: [input.size]}]
  two_lengths:
    holds: fft_length.shape == [2]
    breaks: [{fft_length.value: [width]}, {fft_length.value: [height, width, 2]}]
  lengths_positive:
    holds: min(fft_length.values) > 0
    breaks: [{fft_length.value: [0, width]}, {fft_length.value: [height, -width]}]
undefined:
  length_not_a_power_of_two:
    when: any(log2(n) % 1 for n in fft_length.values)
    why: TFLite transforms powers of two only; a backend that does more is not wrong.
  not_finite:
    when: input.has_nan or input.has_inf or 2 * largest_sum > input.high
    why: Which bins become infinite and which NaN depends on the algorithm.
tolerance:
  why: >
    A bin is a sum along the rows and then along the columns, with two rounded unit factors per term. Any term can reach
    any bin, so the bound is on the sum of the matrix's magnitudes. A product may underflow, and a zero may have either sign.
  float: {floor: (height + width + 8) * (2**-23 * largest_sum + 2**-149)}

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

examples:
  square:
    inputs: {input: [[1, 2], [8, 16]], fft_length: [2, 2]}
    outputs: [[[27, -9], [-21, 7]]]
  padded_row:
    inputs: {input: [[1, 2, 4]], fft_length: [1, 4]}
    outputs: [[[7, "complex(-3, -2)", 3]]]
  silence:
    inputs: {input: [[0]], fft_length: [1, 4]}
    outputs: [[[0, 0, 0]]]
  width_of_one:
    inputs: {input: [[1], [8]], fft_length: [2, 1]}
    outputs: [[[9], [-7]]]
