"""MATRIX_DIAG and MATRIX_SET_DIAG."""

from ..registry import op
from ..tensor import Tensor


@op("MATRIX_DIAG")
def matrix_diag(diagonal: Tensor) -> Tensor:
    """Off the diagonal is a real zero: the zero point, where the tensor is quantized."""
    side = diagonal.shape[-1]
    zeros = diagonal.like((*diagonal.shape, side), [diagonal.zero_point] * (diagonal.size * side))
    return matrix_set_diag(zeros, diagonal)


@op("MATRIX_SET_DIAG")
def matrix_set_diag(x: Tensor, diagonal: Tensor) -> Tensor:
    rows, columns = x.shape[-2:]
    values = list(x.values)
    for matrix, entries in enumerate(diagonal.rows()):
        for index, entry in enumerate(entries):
            values[(matrix * rows + index) * columns + index] = entry
    return x.with_values(values)
