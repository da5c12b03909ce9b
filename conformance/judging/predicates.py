"""Expectations that no bound per element can state, by the names that goldens give them."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from opgold.goldens.format import DISTRIBUTIONS, Comparison, Golden
from opgold.spec.tensor import Array, Tensor

from .distributions import unlikely
from .elements import acceptable, differing
from .outcome import Mismatch


def too_far_on_average(tensor: Tensor, array: Array, limit: float) -> Mismatch | None:
    """Elements that are not finite count as right: their own bound has judged them."""
    wide = np.complex128 if tensor.element.family == "complex" else np.float64
    with np.errstate(all="ignore"):
        errors = np.abs(array.astype(wide) - tensor.view().astype(wide))
        rms = float(np.sqrt(np.mean(np.where(np.isfinite(errors), errors, 0) ** 2)))
    if rms <= limit:
        return None
    return Mismatch(
        f"{tensor.name} is off by {rms:.3g}{' steps' if tensor.quant else ''} in the root mean square"
        f" (the limit is {limit:.3g}), though each element is within tolerance"
    )


def _top_k(golden: Golden, got: Sequence[Array], profile: str, *, any_order: bool) -> Mismatch | None:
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
    ordered = np.flip(np.sort(values, axis=-1), axis=-1) if any_order else values
    pointed_at = want.holding(np.take_along_axis(rows, indices.astype(np.intp), axis=-1))
    for answer, array in ((want, ordered), (pointed_at, values)):
        # Zeros of either sign tie, so either may stand in a place.
        bad = ~(acceptable(answer, array, bound, None) | (answer.view() == array).ravel())
        if bad.any():
            mismatch = differing(answer, array, bad, bound, None)
            note = "by its index, " if answer is pointed_at else "once sorted, " if array is not values else ""
            return mismatch._replace(message=note + mismatch.message)
    return None


PREDICATES: dict[Comparison, Callable[[Golden, Sequence[Array], str], Mismatch | None]] = {
    "top_k_any_ties": partial(_top_k, any_order=False),
    "top_k_any_order": partial(_top_k, any_order=True),
    **dict.fromkeys(DISTRIBUTIONS, unlikely),
}
"""Each is given outputs of the right number, types and shapes."""
