- name: row_starts_within_a_byte
  ops: [EMBEDDING_LOOKUP]
  when: row_bits % 8 != 0 and any(not dequantizes or index * row_bits % 8 != 0 for index in lookups.values)
  kernels: [tflite, tflite-ref]
  instead: [rows_start_on_a_byte]
  why: TFLite rounds the start of a packed row down to a byte, so int4 row 1 of [[1, 2, 3], [4, 5, 6]] reads 3, 4, 5.

- name: odd_int4_slices
  ops: [GATHER]
  when: T == 'int4' and picked > 0 and prod(params.shape[at + 1:]) % 2 == 1
  kernels: [tflite, tflite-ref]
  instead: [slices_of_whole_bytes]
  why: TFLite copies int4 slices as whole bytes, so a slice with an odd number of elements is cut short and misplaced.
  examples:
    GATHER:
      types: {T: int4}
      inputs: {params: [[1, 2, 3], [4, 5, 6]], indices: [1, 0]}
      outputs: [[[4, 5, 6], [1, 2, 3]]]

- name: no_coordinates
  ops: [GATHER_ND]
  when: depth == 0 and picks > 0 and not indices.constant
  kernels: [tflite, tflite-ref]
  instead: [refusal]
  why: >
    A row of no coordinates picks all of params. TFLite prepares for that, but such indices have no buffer unless they
    are constant, and it calls that out of bounds.
  examples:
    GATHER_ND:
      inputs: {params: [1, 2, 3], indices: []}
      shapes: {indices: [2, 0]}
      outputs: [[[1, 2, 3], [1, 2, 3]]]

- name: index_past_32_bits
  ops: [ONE_HOT]
  when: any(not 0 <= index < 2**32 and index % 2**32 < depth.item for index in indices.values)
  kernels: [tflite, tflite-ref]
  instead: [index_cut_to_32_bits]
  why: TFLite keeps the low 32 bits of an int64 index, so 2³² + 1 turns on level 1.
