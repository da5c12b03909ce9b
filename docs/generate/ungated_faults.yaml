# For docs/runtimes.md. Each names an example of the op's spec; tests/test_runtimes.py runs them.
- runtime: tflite-runtime 2.14
  op: HASHTABLE_LOOKUP
  example: keys_far_apart
  fault: Keys are compared by subtraction, so 2e9 is missed in [-2e9, -1e9, 2e9].
- runtime: tflite-runtime 2.14
  op: TOPK_V2
  example: nothing_asked
  fault: k = 0 of [1, 2] corrupts the heap and aborts.
- runtime: tflite-runtime 2.14
  op: SPLIT_V
  example: sizes_fall_short
  fault: The sum of the sizes is not checked, so 4 elements split into [1, 2].
- runtime: litert-gpu 2.4.1
  op: TOPK_V2
  example: largest_in_the_last_column
  fault: A row's tail past a multiple of 4 is ignored, so the top two of [1, 2, 3, 4, 5] are [4, 3].
- runtime: litert-gpu 2.4.1
  op: TOPK_V2
  example: one_of_three
  fault: A row shorter than 4, such as [1, 3, 2], is SIGFPE.
- runtime: litert-gpu 2.4.1
  op: SPLIT_V
  example: empty_last_part
  fault: With an empty part, as in [[1, 2, 3, 4]] into [1, 3, 0], no output is written.
- runtime: litert-gpu 2.4.1
  op: GATHER
  example: one_index_per_batch
  fault: batch_dims is ignored, so [1, 0] of [[1, 2], [3, 4]] on axis 1 gives 4 for 3.
- runtime: litert-gpu 2.4.1
  op: GATHER
  example: no_indices
  fault: Empty indices kill the process.
- runtime: litert-gpu 2.4.1
  op: GATHER
  example: index_past_the_end
  fault: An index past the end is accepted.
