"""RFFT2D."""

import cmath
import math

from ..numbers import sum_in_order
from ..registry import op
from ..tensor import Tensor


@op("RFFT2D")
def rfft2d(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    """output[..., u, v] = Σ x[..., r, c] · exp(-2πi (u r / height + v c / width)), for v up to width / 2

    Each matrix is first cropped, or padded with zeros at its ends, to height × width.
    """
    height, width = fft_length.values
    rows, row_count, bins = x.rows(), x.shape[-2], width // 2 + 1
    values: list[complex] = []
    for matrix in range(math.prod(x.shape[:-2])):
        spectra = [fourier(_sized(row, width)) for row in rows[matrix * row_count : (matrix + 1) * row_count]]
        columns = [fourier(_sized([spectrum[v] for spectrum in spectra], height)) for v in range(bins)]
        values += [column[u] for u in range(height) for column in columns]
    return out.like((*x.shape[:-2], height, bins), values)


def _sized(signal: list[complex], length: int) -> list[complex]:
    return signal[:length] + [0j] * (length - len(signal))


def fourier(signal: list[complex]) -> list[complex]:
    """The discrete Fourier transform. An even length splits into its even and odd samples."""
    n = len(signal)
    if n == 1:
        return [complex(signal[0])]
    if n % 2:
        return [sum_in_order((value * _turn(k * t % n, n) for t, value in enumerate(signal)), 0j) for k in range(n)]
    even = fourier(signal[::2])
    odd = [value * _turn(k, n) for k, value in enumerate(fourier(signal[1::2]))]
    return [a + b for a, b in zip(even, odd)] + [a - b for a, b in zip(even, odd)]


def _turn(k: int, n: int) -> complex:
    """exp(-2πi k / n), exact at the quarter turns, so that a bin that should be zero is zero on every libm."""
    quarters, rest = divmod(4 * k, n)
    return (1, -1j, -1, 1j)[quarters] * cmath.exp(-0.5j * math.pi * rest / n)
