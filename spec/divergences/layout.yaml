- name: code_zero_off_diagonal
  ops: [MATRIX_DIAG]
  when: diagonal.zero_point != 0 and output.size > diagonal.size
  kernels: [tflite, tflite-ref]
  instead: [code_zero_off_diagonal]
  why: Off the diagonal the kernel writes the code 0, which is a real zero only where the zero point is 0.

- name: negative_zero_fill
  ops: [PADV2]
  when: fills and constant_values.has_negative_zero
  kernels: [tflite]
  instead: [fills_with_positive_zero]
  why: The optimized kernel clears memory for any constant that equals 0, so -0 comes out as +0.

- name: fixed_point_ratio
  ops: [RESIZE_NEAREST_NEIGHBOR]
  when: plain and input.bits == 8 and any(fixed_point_ratio_drifts(a, b) for a, b in lengths)
  kernels: [tflite]
  instead: [ratio_rounded_up_to_16_bits]
  why: >
    The optimized 8-bit kernel rounds the ratio up to 16 fractional bits. Along an axis of a few hundred pixels the
    error adds up, and it picks the next pixel.

- name: no_batches
  ops: [REVERSE_SEQUENCE]
  when: seq_lengths.size == 0
  kernels: [tflite, tflite-ref]
  instead: [crash, refusal]
  why: The kernel checks the first length even where there is none, and crashes.
  examples:
    REVERSE_SEQUENCE:
      attrs: {seq_dim: 1}
      inputs: {input: [], seq_lengths: []}
      shapes: {input: [0, 3], seq_lengths: [0], output: [0, 3]}
      outputs: [[]]

- name: empty_inner_block
  ops: [REVERSE_V2]
  when: prod(input.shape[:max(listed) + 1]) > 0 and input.size == 0
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: The kernel takes an empty block after the reversed axes for one element, and crashes on the missing data.
  examples:
    REVERSE_V2:
      inputs: {input: [], axis: [0]}
      shapes: {input: [2, 0], output: [2, 0]}
      outputs: [[]]

- name: zero_point_by_memset
  ops: [SPACE_TO_BATCH_ND]
  when: T == 'uint16' and input.zero_point % 257 != 0 and output.size > input.size
  kernels: [tflite, tflite-ref]
  instead: [pads_with_the_low_byte]
  why: The padding is written with memset, so both bytes of each element get the low byte of the zero point.
  examples:
    SPACE_TO_BATCH_ND:
      why: The padded row is 300, 1, 2, 3. Its even places make the first batch.
      types: {T: uint16}
      quant: {input: "quant(0.5, 300)"}
      inputs: {input: [[[1], [2], [3]]], block_shape: [2], paddings: [[1, 0]]}
      outputs: [[[[300], [2]], [[1], [3]]]]

- name: ellipsis_of_no_axes
  ops: [STRIDED_SLICE]
  when: ellipsis_axes == 0 and ellipsis_mask < 1 << begin.size - 1
  kernels: [tflite, tflite-ref]
  instead: [ellipsis_takes_an_axis]
  why: An ellipsis takes at least one axis, so where it should take none, each later term lands one axis too far.

- name: offset_read_too_early
  ops: [STRIDED_SLICE]
  when: offset and strides.constant and not end.constant
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: With `offset` and constant strides, the kernel reads `end` when it is prepared, and crashes if that is fed later.
  examples:
    STRIDED_SLICE:
      why: The slice is three long, and starts at 1.
      attrs: {offset: true}
      inputs: {input: [10, 11, 12, 13, 14], begin: [1], end: [3], strides: [1]}
      fed: [end]
      outputs: [[11, 12, 13]]
