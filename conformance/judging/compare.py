"""Holds a backend's outputs against a golden."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opgold.goldens.format import Bias, Bound, Golden, Tolerance
from opgold.spec.tensor import Array, Tensor

from ..semantics.bias import biases
from .outcome import Difference, Mismatch

MAX_DIFFERENCES = 8

_SAME_BITS = Tolerance()


def compare(
    golden: Golden, got: Sequence[Array], profile: str = "standard", rounding: str = "double"
) -> Mismatch | None:
    expected = golden.outputs
    if rounding == "single" and golden.single_rounding_outputs:
        expected = golden.single_rounding_outputs
    if len(got) != len(expected):
        return Mismatch(f"{len(got)} outputs, expected {len(expected)}")
    if all(map(_identical, expected, got)):
        return None
    halves = golden.half_outputs if profile == "fp16" else ()
    for position, (tensor, array) in enumerate(zip(expected, got)):
        answers = [answer for answer in (tensor, *halves[position : position + 1]) if answer.shape == array.shape]
        if not _has_type(tensor, array):
            return Mismatch(f"{tensor.name} is {array.dtype}, expected {tensor.dtype}")
        if not answers:
            return Mismatch(f"{tensor.name} has the shape {list(array.shape)}, expected {list(tensor.shape)}")
        if golden.compare != "elementwise":
            continue
        tolerance = golden.tolerances[position] if golden.tolerances else _SAME_BITS
        bound = getattr(tolerance, profile)
        good = np.logical_or.reduce([_acceptable(answer, array, bound, tolerance.magnitudes) for answer in answers])
        if not good.all():
            return _differing(answers[0], array, ~good, bound, tolerance.magnitudes)
        if tolerance.bias and profile != "exact" and (bias := _biased(tensor, array, tolerance.bias)):
            return bias
    return None if golden.compare == "elementwise" else _top_k(golden, got, profile)


def _has_type(tensor: Tensor, array: Array) -> bool:
    if tensor.type == "STRING":
        return array.dtype.kind in "OS" and all(isinstance(item, bytes) for item in array.flat)
    return bool(array.dtype == tensor.dtype)


def _identical(tensor: Tensor, array: Array) -> bool:
    return array.shape == tensor.shape and array.dtype == tensor.dtype and array.tobytes() == tensor.data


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


def _acceptable(tensor: Tensor, array: Array, bound: Bound | None, magnitudes: bytes | None) -> Array:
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


def _differing(tensor: Tensor, array: Array, bad: Array, bound: Bound | None, magnitudes: bytes | None) -> Mismatch:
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
    )


def _biased(tensor: Tensor, array: Array, bias: Bias) -> Mismatch | None:
    zero_point = tensor.quant.zero_points[0] if tensor.quant else 0
    mean, outward = biases(array, np.frombuffer(bias.unrounded, np.float32), zero_point)
    if max(abs(mean), abs(outward)) < bias.limit:
        return None
    if abs(mean) >= abs(outward):
        direction = "upwards" if mean > 0 else "downwards"
    else:
        direction = "away from zero" if outward > 0 else "towards zero"
    return Mismatch(
        f"{tensor.name} is biased {direction} by {max(abs(mean), abs(outward)):.2f} steps on average"
        f" (the limit is {bias.limit}), though each element is within tolerance"
    )


def _top_k(golden: Golden, got: Sequence[Array], profile: str) -> Mismatch | None:
    """The right values, each under an index of its own that holds it."""
    (values, indices), (source, *_), (want, named) = got, golden.inputs, golden.outputs
    assert source is not None
    if not values.size:
        return None
    rows = source.view()
    bound = getattr(golden.tolerances[0], profile) if golden.tolerances else None
    if rows.shape[:-1] != indices.shape[:-1] or indices.min() < 0 or indices.max() >= rows.shape[-1]:
        return Mismatch(f"{named.name} has an index outside its row")
    if (np.diff(np.sort(indices, axis=-1), axis=-1) == 0).any():
        return Mismatch(f"{named.name} has an index twice in one row")
    ordered = np.flip(np.sort(values, axis=-1), axis=-1) if golden.compare == "top_k_any_order" else values
    pointed_at = want.holding(np.take_along_axis(rows, indices.astype(np.intp), axis=-1))
    for answer, array in ((want, ordered), (pointed_at, values)):
        # Zeros of either sign tie, so either may stand in a place.
        bad = ~(_acceptable(answer, array, bound, None) | (answer.view() == array).ravel())
        if bad.any():
            mismatch = _differing(answer, array, bad, bound, None)
            note = "by its index, " if answer is pointed_at else "once sorted, " if array is not values else ""
            return Mismatch(note + mismatch.message, mismatch.differences)
    return None
