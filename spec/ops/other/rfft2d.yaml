op: RFFT2D
summary: The Fourier transform of each real matrix, cropped or padded to a given size, without the mirrored columns.
options: Rfft2dOptions
types:
  - T: [float32]

inputs:
  input: {type: T, layout: [..., height, width]}
  fft_length: {type: int32, part: parameter}
outputs:
  output:
    type: complex64
    layout: [..., row_frequency, column_frequency]
    shape: "input.shape[:-2] + [height, width // 2 + 1]"

let:
  height: fft_length.values[0]
  width: fft_length.values[1]
  largest_sum: cropped_magnitude(input, height, width)
rules:
  input_is_a_matrix:
    holds: input.rank >= 2
  two_lengths:
    holds: fft_length.shape == [2]
  lengths_positive:
    holds: min(fft_length.values) > 0
undefined:
  length_not_a_power_of_two:
    kind: past_limit
    when: any(log2(n) % 1 for n in fft_length.values)
    why: TFLite transforms powers of two only; a backend that does more is not wrong.
  not_finite:
    kind: ambiguous
    when: input.has_nan or input.has_inf or 2 * largest_sum > input.high
    why: Which bins become infinite and which NaN depends on the algorithm.

tolerance:
  why: >
    A bin is a sum along the rows and then along the columns, with two rounded unit factors per term. Any term can reach
    any bin, so the bound is on the sum of the matrix's magnitudes. A product may underflow, and a zero may have either sign.
  float: {floor: (height + width + 8) * (2**-23 * largest_sum + 2**-149)}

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
