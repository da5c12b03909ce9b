"""Holds each element of an output against its bound."""

from typing import Any

import numpy as np

from opgold.goldens.format import Bound
from opgold.spec.tensor import Array, Tensor

from .damage import damage_of
from .outcome import Difference, Mismatch

MAX_DIFFERENCES = 8


def _parts(array: Array) -> Array:
    """One row per element: a real number, or the two halves of a complex one."""
    flat = np.ascontiguousarray(array).ravel()
    return flat.view(flat.real.dtype).reshape(-1, 2) if flat.dtype.kind == "c" else flat[:, None]


def _allowed(want: Array, bound: Bound, magnitudes: bytes | None) -> tuple[Array, Array]:
    """The error allowed to each element, and the size by which `beyond` judges it."""
    size = np.abs(want)
    allowed = bound.absolute + bound.relative * size
    if magnitudes is not None and len(magnitudes) == 4 * len(want):
        sums = np.frombuffer(magnitudes, np.float32).astype(np.float64)[:, None]
        return allowed + bound.per_magnitude * sums, np.fmax(size, sums)
    return allowed, size


def acceptable(tensor: Tensor, array: Array, bound: Bound | None, magnitudes: bytes | None) -> Array:
    """Flat, one flag per element."""
    if tensor.type == "STRING":
        return np.array([a == b for a, b in zip(tensor.view().flat, array.flat)], bool)
    want, got = _parts(tensor.view()), _parts(array)
    with np.errstate(all="ignore"):
        good = (want.view(f"u{want.itemsize}") == got.view(f"u{want.itemsize}")) | ((want != want) & (got != got))
        if bound:
            want, got = want.astype(np.float64), got.astype(np.float64)
            allowed, size = _allowed(want, bound, magnitudes)
            good |= np.isfinite(want) & np.isfinite(got) & (np.abs(got - want) <= allowed)
            if bound.beyond is not None:
                good |= size > bound.beyond
    return np.asarray(good.all(axis=1))


def spelt(element: Any) -> str:
    return repr(bytes(element))[:60] if isinstance(element, bytes) else str(element)


def differing(tensor: Tensor, array: Array, bad: Array, bound: Bound | None, magnitudes: bytes | None) -> Mismatch:
    want, places = tensor.view(), np.flatnonzero(bad)
    differences = []
    for place in places[:MAX_DIFFERENCES].tolist():
        index = tuple(map(int, np.unravel_index(place, tensor.shape)))
        got = array[index]
        if array.dtype == bool and np.ascontiguousarray(array).view(np.uint8).flat[place] > 1:
            got = f"the byte {np.ascontiguousarray(array).view(np.uint8).flat[place]}"
        differences.append(Difference(tensor.name, index, spelt(got), spelt(want[index])))
    first = differences[0]
    within = ""
    if bound:
        with np.errstate(all="ignore"):
            allowed = _allowed(_parts(want).astype(np.float64), bound, magnitudes)[0][places[0]].max()
        within = f" ± {allowed:.3g}" if np.isfinite(allowed) else ""
    return Mismatch(
        f"{tensor.name}{list(first.index)} is {first.got}, expected {first.expected}{within}"
        f" ({len(places)} of {tensor.size} elements differ)",
        tuple(differences),
        lambda: damage_of(tensor, array, bad),
    )
