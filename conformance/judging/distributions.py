"""Judges a random op by its range and its distribution. docs/tolerances.md derives the rate of false alarms."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from opgold.goldens.format import DISTRIBUTIONS, Golden
from opgold.spec.tensor import Array

from .outcome import Mismatch

FALSE_ALARMS = 1e-9
"""The most that one call of a sound kernel fails by chance."""
_RISK = FALSE_ALARMS / 4
"""For each of the range, the counts, a run that repeats, and a call that repeats."""

_NORMAL_REACH = 10
_LEVELS = np.unique(
    [*(np.arange(1, 32) / 32), *(level for bits in range(6, 15) for level in (2.0**-bits, 1 - 2.0**-bits))]
)
_LAGS = (1, 2, 4)
_LIKELIEST_FLOAT = 2.0**-8
"""No sound generator gives one value more often, even in half precision."""
_SEARCHED, _LONGEST_RUN = 1 << 17, 256


class Counts(NamedTuple):
    """Of independent trials, how many had each of several events."""

    hits: Array
    trials: int
    chances: Array
    event: Callable[[int], str]


class Precision(NamedTuple):
    """A sound kernel's chances may be off by `slack`, after its logits are off by a few `epsilon`."""

    slack: float
    epsilon: float


def is_fixed_by_its_seeds(golden: Golden) -> bool:
    return bool(golden.attrs.get("seed") or golden.attrs.get("seed2"))


def unlikely(golden: Golden, got: Sequence[Array], profile: str) -> Mismatch | None:
    name, values = golden.outputs[0].name, got[0]
    if not values.size:
        return None
    precision = Precision(2**-9, 2**-10) if profile == "fp16" else Precision(2**-16, 2**-23)
    if golden.compare == "multinomial":
        reason = _among_classes(_logits(golden), values, precision)
    else:
        reason = _among_floats(
            golden.compare, values.ravel().astype(np.float64), precision, may_be_one=profile == "fp16"
        )
    return Mismatch(f"{name} {reason}") if reason else None


def repeats_a_call(golden: Golden, got: Sequence[Array], before: Sequence[Array]) -> Mismatch | None:
    """For outputs that pass by themselves. A first call has nothing `before` it."""
    if golden.compare not in DISTRIBUTIONS or not (before and got[0].size and np.array_equal(got[0], before[0])):
        return None
    if golden.compare == "multinomial":
        # With room for a kernel in half precision.
        chances = np.take_along_axis(_chances(_logits(golden)), got[0].astype(np.intp), axis=1)
        surprise = -float(np.log(np.minimum(chances * _leeway(_logits(golden), 2**-10) + 2**-9, 1)).sum())
    else:
        surprise = -got[0].size * math.log(_LIKELIEST_FLOAT)
    if surprise <= -math.log(_RISK):
        return None
    return Mismatch(f"{golden.outputs[0].name} is the same as in the call before, so the generator did not go on")


def _among_floats(kind: str, values: Array, precision: Precision, *, may_be_one: bool) -> str | None:
    if kind == "uniform":
        inside, cuts, bounds = (values >= 0) & (values < 1) | (values == 1) & may_be_one, _LEVELS, "[0, 1)"
    else:
        from statistics import NormalDist

        cuts = np.array([NormalDist().inv_cdf(level) for level in _LEVELS])
        inside, bounds = np.abs(values) <= _NORMAL_REACH, f"±{_NORMAL_REACH}"
    if not inside.all():
        return f"has {values[~inside][0]:.9g}, which is outside {bounds}"
    below = Counts(
        np.searchsorted(np.sort(values), cuts), len(values), _LEVELS, lambda at: f"values below {cuts[at]:.4g}"
    )
    counts = [below, *(_pairs(values < cuts[len(cuts) // 2], lag) for lag in _LAGS)]
    return _far_off(counts, 1, precision.slack) or _repeated_run(values, _LIKELIEST_FLOAT)


def _among_classes(logits: Array, classes: Array, precision: Precision) -> str | None:
    if classes.min() < 0 or classes.max() >= logits.shape[1]:
        return f"has a class outside 0 to {logits.shape[1] - 1}"
    classes, chances = classes.astype(np.intp), _chances(logits)
    if np.isneginf(np.take_along_axis(logits, classes, axis=1)).any():
        return "has a class whose logit is -inf"
    (rows, samples), width = classes.shape, logits.shape[1]
    drawn = np.bincount((classes + np.arange(rows)[:, None] * width).ravel(), minlength=chances.size).reshape(
        rows, width
    )
    is_likeliest = classes == chances.argmax(axis=1)[:, None]

    def of_a_row(which: str) -> Callable[[int], str]:
        return lambda at: f"samples {which} class {at % width} in row {at // width}"

    top = chances.max(axis=1)
    counts = [
        Counts(drawn.ravel(), samples, chances.ravel(), of_a_row("of")),
        Counts(drawn.cumsum(axis=1).ravel(), samples, chances.cumsum(axis=1).ravel(), of_a_row("up to")),
        Counts(
            is_likeliest.sum()[None], classes.size, top.mean()[None], lambda _: "samples of their row's likeliest class"
        ),
    ]
    leeway = _leeway(logits, precision.epsilon)
    likeliest = float(top.max()) * leeway + precision.slack
    return _far_off(counts, leeway, precision.slack) or _repeated_run(classes.ravel(), likeliest)


def _logits(golden: Golden) -> Array:
    assert golden.inputs[0]
    return golden.inputs[0].view().astype(np.float64)


def _chances(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _leeway(logits: Array, epsilon: float) -> float:
    """The factor by which rounding may change a chance. A logit 20 below its row's greatest is within the slack."""
    return math.exp(min(2 * epsilon * (float(np.abs(logits.max(axis=1)).max()) + 20), 50))


def _pairs(is_low: Array, lag: int) -> Counts:
    """No two pairs share a value, so they are independent."""
    firsts, seconds = is_low[: len(is_low) // (2 * lag) * 2 * lag].reshape(-1, 2, lag).swapaxes(0, 1)
    event = f"pairs of values {lag} apart on one side of the median"
    return Counts((firsts == seconds).sum()[None], firsts.size, np.array([0.5]), lambda _: event)


def _far_off(counts: Sequence[Counts], leeway: float, slack: float) -> str | None:
    """By Chernoff's bound, a count is so far to one side with a chance of at most exp(−trials × divergence)."""
    limit = math.log(2 * sum(len(each.hits) for each in counts) / _RISK)
    for hits, trials, chances, event in counts:
        shares = hits / max(trials, 1)
        nearest = np.clip(shares, chances / leeway - slack, chances * leeway + slack)
        surprises = trials * (_divergence(shares, nearest) + _divergence(1 - shares, 1 - nearest))
        if surprises[at := int(surprises.argmax())] > limit:
            return f"has {hits[at]:,} {event(at)}, where {trials * chances[at]:,.1f} of {trials:,} are expected"
    return None


def _divergence(shares: Array, chances: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.where(shares > 0, shares * np.log(shares / chances), 0)


def _repeated_run(values: Array, likeliest: float) -> str | None:
    """Two given runs of a length are equal with a chance of at most likeliest ^ length, even where they overlap."""
    values = values[:_SEARCHED]
    length = math.ceil(math.log(_RISK / len(values) ** 2) / math.log(likeliest)) if likeliest < 1 else math.inf
    if length > _LONGEST_RUN:
        return None
    data, width, seen = values.astype(np.float32).tobytes(), 4, dict[bytes, int]()
    for at in range(len(values) - int(length) + 1):
        if (first := seen.setdefault(data[at * width : (at + int(length)) * width], at)) != at:
            return f"has the same {length} values from element {first:,} on as from {at:,} on"
    return None
