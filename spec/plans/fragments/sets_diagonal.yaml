# MATRIX_DIAG and MATRIX_SET_DIAG.
use: [moves]

cover:
  one_matrix: output.rank == 2 and min(output.shape) > 1
  batched: prod(output.shape[:-2]) > 1 and min(output.shape[-2:]) > 1
  two_batch_axes: output.rank > 3 and min(output.shape) > 1
  one_by_one: output.shape[-2:] == [1, 1]
  empty_matrices: 0 in output.shape[-2:]
