"""Measures how much of an output is wrong, how far, and where."""

import numpy as np

from opgold.spec.tensor import Array, Tensor

from .outcome import Damage

MAX_ROWS, MAX_COLUMNS = 16, 32
SHADES = 4


def damage_of(tensor: Tensor, got: Array, bad: Array) -> Damage:
    """`bad` is flat, with a flag for each element."""
    wrong = bad.reshape(tensor.shape)

    def along(*axes: int) -> Array:
        return np.asarray(wrong.mean(axis=tuple(axis for axis in range(wrong.ndim) if axis not in axes)))

    profiles = {axis: along(axis) for axis, length in enumerate(tensor.shape) if length > 1}
    # The grid takes the axes that tell most about the place.
    ranked = sorted(profiles, key=lambda axis: (np.ptp(profiles[axis]).round(1), len(profiles[axis])), reverse=True)
    axes = tuple(sorted(ranked[:2]))
    return Damage(
        tensor.name,
        tensor.shape,
        float(f"{wrong.mean():.2g}"),
        float(f"{_error(tensor, got, wrong):.2g}"),
        axes,
        _drawn(along(*axes)),
        {axis: _drawn(profile)[0] for axis, profile in profiles.items() if axis not in axes},
    )


def _error(tensor: Tensor, got: Array, wrong: Array) -> float:
    if tensor.type in ("STRING", "BOOL"):
        return 1
    with np.errstate(all="ignore"):
        want = tensor.view().astype(np.complex128 if got.dtype.kind == "c" else np.float64)
        sizes = np.abs(want - (tensor.quant.zero_points[0] if tensor.quant else 0))
        errors = np.abs(got[wrong].astype(want.dtype) - want[wrong]) / sizes.max(initial=0, where=np.isfinite(sizes))
    return float(np.fmin(errors, 1).mean())


def _drawn(shares: Array) -> tuple[str, ...]:
    """A cell is 0 only where all of it is right, and SHADES only where all of it is wrong."""
    grid = np.atleast_2d(shares)
    for axis, most in enumerate((MAX_ROWS, MAX_COLUMNS)):
        length = grid.shape[axis]
        starts = np.arange(min(length, most)) * length // min(length, most)
        grid = np.add.reduceat(grid, starts, axis) / np.expand_dims(np.diff(starts, append=length), 1 - axis)
    shades = np.where(grid == 1, SHADES, np.ceil(grid * (SHADES - 1))).astype(int)
    return tuple("".join(map(str, row)) for row in shades.tolist())
