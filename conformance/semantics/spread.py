"""The tolerance of a program's output, from its drift. docs/tolerances.md gives the reasons for the margins."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bound, Tolerance
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES

from .drift import PROFILES, Drift, Followed
from .float_tolerance import ROUNDED_TO_HALF, short
from .noise import is_wide

_POOLED_MARGIN, _ELEMENT_MARGIN, _RMS_MARGIN = 2, 3, 2
_MIN_RMS_ELEMENTS = 64
_HALF, _SINGLE = TYPES["float16"], TYPES["float32"]


def drift_tolerance(tensor: Tensor, profiles: Sequence[str] = PROFILES) -> Tolerance:
    """It holds only for those of the profiles that were followed. They share magnitudes, so fewer make it tighter."""
    if not isinstance(tensor.data, Followed):
        return Tolerance(fp16=ROUNDED_TO_HALF) if tensor.type == "FLOAT32" else Tolerance()
    own, drifts = tensor.data.own, tensor.data.drifts
    inheriting = {profile: drift for profile, drift in drifts.items() if drift.inherited}
    if not inheriting or not tensor.size:
        return own
    if tensor.quant:
        return replace(own, bias=None, **{profile: _on_codes(drift) for profile, drift in inheriting.items()})
    # The profiles share one array of magnitudes, so one that keeps the op's own bound has it restated.
    plain = next(iter(drifts.values())).answer
    kept = {name: Drift(plain, own, name, 0) for name in profiles if getattr(own, name)}
    return _by_element(kept | inheriting)


def _sizes(drift: Drift, *, wide: bool) -> list[Array]:
    """Of the deviations in those samples, flat. One that is not a number is infinite."""
    chosen = (number for number in range(len(drift.inherited)) if is_wide(number) == wide)
    return [np.nan_to_num(np.abs(drift.deviation(number)).ravel(), nan=np.inf, posinf=np.inf) for number in chosen]


def _on_codes(drift: Drift) -> Bound:
    if drift.steps:
        return Bound(absolute=drift.steps)
    own = float(drift.allowed.error.max())
    steps = own + _POOLED_MARGIN * max(0.5, *(float(sizes.max()) for sizes in _sizes(drift, wide=True)))
    return Bound(absolute=steps, rms=_rms(drift, max(own, 1)))


def _rms(drift: Drift, own: float) -> float | None:
    """`own` is what the last op may add."""
    if drift.answer.size < _MIN_RMS_ELEMENTS or not drift.inherited:
        return None
    with np.errstate(over="ignore"):
        squares = np.array(_sizes(drift, wide=False)) ** 2
    if not 0 < (top := float(squares.max())) < math.inf:
        return None
    # Where a few elements carry all of the error, its mean square is itself a matter of chance.
    carriers = float((squares / top).sum() ** 2 / ((squares / top) ** 2).sum())
    margin = _RMS_MARGIN + 8 / math.sqrt(carriers)
    return short(math.hypot(own, margin * math.sqrt(squares.mean(axis=1).max())))


def _errors(drift: Drift) -> Array:
    """Flat. Infinite where an element may be anything."""
    own = np.where(drift.allowed.lost, np.inf, drift.allowed.error).ravel()
    if not drift.inherited:
        return own
    is_float = bool(drift.answer.element.epsilon)
    spread = np.max([*_sizes(drift, wide=True), *_sizes(drift, wide=False)], axis=0)
    finite = np.sort(spread[np.isfinite(spread)])
    if not finite.size:
        return np.asarray(spread)
    if drift.is_coarse:
        return np.asarray(own + _POOLED_MARGIN * np.maximum(spread, finite[-1]))
    if not is_float:
        # An index or a flag that can change at all may change as much as any.
        return np.where(spread > 0, _ELEMENT_MARGIN * finite[-1], 0)
    # An element that these samples left alone, behind a clamp say, may be moved by others.
    return np.asarray(own + _ELEMENT_MARGIN * np.maximum(spread, finite[len(finite) * 7 // 8]))


def _by_element(drifts: dict[str, Drift]) -> Tolerance:
    errors = {profile: _errors(drift) for profile, drift in drifts.items()}
    errors = {profile: np.where(each < _SINGLE.high / 2, each, np.inf) for profile, each in errors.items()}
    magnitudes = np.max([np.where(np.isfinite(each), each, 0) for each in errors.values()], axis=0)
    lost = {profile: np.isinf(each) for profile, each in errors.items()}
    if "fp16" in lost and lost["fp16"].any():
        # Past `beyond` for half, and yet not far above the others, for the profiles that still judge them.
        scale = math.ldexp(1, 15 - math.frexp(magnitudes.max())[1])
        magnitudes = np.where(lost["fp16"], 2.0**16, magnitudes * scale)
    for profile in lost.keys() - {"fp16"}:
        magnitudes = np.where(lost[profile], np.inf, magnitudes)
    stored = np.where(magnitudes > 0, np.maximum(magnitudes, _SINGLE.tiny), 0).astype(np.float32)
    bounds = {}
    for profile, drift in drifts.items():
        judged = np.isfinite(errors[profile]) & np.isfinite(stored) & (stored > 0)
        is_float = bool(drift.answer.element.epsilon)
        working = _HALF if profile == "fp16" else _SINGLE
        has_limit = lost[profile].any() or (profile == "fp16" and is_float)
        with np.errstate(over="ignore"):
            own = math.sqrt(np.mean(drift.allowed.error**2))
        bounds[profile] = Bound(
            absolute=short(working.tiny) if is_float else 0,
            per_magnitude=short(float((errors[profile][judged] / stored[judged]).max(initial=0))),
            beyond=working.high if has_limit else None,
            rms=None if lost[profile].any() or not (is_float or drift.is_coarse) else _rms(drift, own),
        )
    return Tolerance(bounds.get("exact"), bounds.get("standard"), bounds.get("fp16"), stored.tobytes())
