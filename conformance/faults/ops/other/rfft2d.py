"""Faults of RFFT2D."""

import math

from opgold.reference.other.rfft2d import rfft2d
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take_along

from ...fault import fault, unaffected


@fault(
    "RFFT2D", mistake="The exponent's sign is positive, as in some FFT libraries.", fix="Negate the imaginary parts."
)
def conjugated(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    right = rfft2d(x, fft_length, out=out)
    return right.with_values(value.conjugate() for value in right.values)


@fault("RFFT2D", mistake="The result is divided by the number of samples.", fix="The forward transform is not scaled.")
def normalized(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    right = rfft2d(x, fft_length, out=out)
    return right.with_values(value / math.prod(fft_length.values) for value in right.values)


@fault("RFFT2D", mistake="The last column is left at zero.", fix="Unpack it from where the FFT library folds it in.")
def last_column_not_unpacked(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    right = rfft2d(x, fft_length, out=out)
    return right.with_values(value for row in right.rows() for value in (*row[:-1], 0j))


@fault("RFFT2D", mistake="The rows of the result run through negative frequencies first.", fix="Row u is frequency u.")
def rows_mirrored(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    height = fft_length.values[0]
    return take_along(rfft2d(x, fft_length, out=out), x.rank - 2, [-u % height for u in range(height)])


@fault("RFFT2D", mistake="A cropped input is read with the transform's width as its stride.", fix="Use its own width.")
def cropped_with_wrong_stride(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    rows, columns, width = x.shape[-2], x.shape[-1], fft_length.values[1]
    unaffected(columns <= width)
    packed = [value for start in range(0, x.size, rows * columns) for value in x.values[start : start + rows * width]]
    return rfft2d(x.like((*x.shape[:-1], width), packed), fft_length, out=out)


@fault(
    "RFFT2D", mistake="The next matrix is taken to start where the cropped rows end.", fix="Step by the input's size."
)
def batch_stride_from_cropped_rows(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    height = fft_length.values[0]
    unaffected(x.shape[-2] <= height)
    shape = (*x.shape[:-2], height, x.shape[-1])
    return rfft2d(x.like(shape, x.values[: math.prod(shape)]), fft_length, out=out)


@fault("RFFT2D", mistake="Short rows are padded at their start.", fix="Put the zeros after the samples.")
def padded_in_front(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    width = fft_length.values[1]
    unaffected(x.shape[-1] >= width)
    padded = [value for row in x.rows() for value in [0.0] * (width - len(row)) + row]
    return rfft2d(x.like((*x.shape[:-1], width), padded), fft_length, out=out)
