"""Faults of MATRIX_DIAG and MATRIX_SET_DIAG."""

from opgold.reference.layout.diagonal import matrix_diag, matrix_set_diag
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("MATRIX_DIAG", mistake="A quantized matrix has the code 0 off its diagonal.", fix="Write the zero point.")
def code_zero_off_diagonal(diagonal: Tensor) -> Tensor:
    plain = matrix_diag(Tensor(diagonal.type, diagonal.shape, diagonal.values))
    return diagonal.like(plain.shape, plain.values)


@fault(
    "MATRIX_DIAG",
    mistake="The vector is multiplied by an identity matrix, so an infinity or NaN spoils its row.",
    fix="Select; do not multiply.",
)
def multiplies_by_identity(diagonal: Tensor) -> Tensor:
    unaffected(not diagonal.is_float)
    side = diagonal.shape[-1]
    entries = enumerate(diagonal.values)
    rows = (entry if column == at % side else abs(entry * 0.0) for at, entry in entries for column in range(side))
    return diagonal.like((*diagonal.shape, side), rows)


def _strided_across_batches(x: Tensor, diagonal: Tensor) -> Tensor:
    values = list(x.values)
    for at, entry in zip(range(0, x.size, x.shape[-1] + 1), diagonal.values, strict=False):
        values[at] = entry
    return x.with_values(values)


ONE_STRIDE = "The diagonal is every (columns + 1)th element of the whole buffer."
RESTART = "Start again at each matrix."


@fault("MATRIX_DIAG", mistake=ONE_STRIDE, fix=RESTART)
def diagonal_runs_across_batches(diagonal: Tensor) -> Tensor:
    return _strided_across_batches(matrix_diag(diagonal.with_values([diagonal.zero_point] * diagonal.size)), diagonal)


@fault("MATRIX_SET_DIAG", mistake=ONE_STRIDE, fix=RESTART)
def set_diagonal_runs_across_batches(x: Tensor, diagonal: Tensor) -> Tensor:
    return _strided_across_batches(x, diagonal)


@fault(
    "MATRIX_SET_DIAG",
    mistake="Each matrix moves on through the diagonals by its number of rows.",
    fix="Move on by the smaller of the rows and the columns.",
)
def diagonal_length_is_rows(x: Tensor, diagonal: Tensor) -> Tensor:
    rows, length = x.shape[-2], diagonal.shape[-1]
    read = (diagonal.values[(at // length * rows + at % length) % diagonal.size] for at in range(diagonal.size))
    return matrix_set_diag(x, diagonal.with_values(read))


@fault("MATRIX_SET_DIAG", mistake="The rows and the columns are swapped.", fix="The last axis is the columns.")
def rows_and_columns_swapped(x: Tensor, diagonal: Tensor) -> Tensor:
    swapped = x.like((*x.shape[:-2], x.shape[-1], x.shape[-2]), x.values)
    return x.with_values(matrix_set_diag(swapped, diagonal).values)


@fault("MATRIX_SET_DIAG", mistake="Only the diagonal is written.", fix="Copy the rest of the input to the output.")
def input_not_copied(x: Tensor, diagonal: Tensor) -> Tensor:
    return matrix_set_diag(x.with_values([x.zero] * x.size), diagonal)
