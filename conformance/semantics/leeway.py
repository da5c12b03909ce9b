"""A recipe's leeway: bounds inside its standard ones, which are short enough to store.

Deriving the true bounds takes the reference several more runs. Outputs within the leeway would pass them all.
"""

import math
from collections.abc import Sequence
from decimal import ROUND_DOWN, Context

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import DISTRIBUTIONS, Bound, Golden, Tolerance
from opgold.spec.tensor import Tensor

from .bias import biases
from .noise import allowed_errors
from .recipes import in_full


def with_leeway(golden: Golden) -> Golden:
    """Anything but a recipe of one op stays as it is. A program gets its leeway where its drift is at hand."""
    if not (golden.recipe and golden.recipe.answers) or golden.wiring or golden.compare in DISTRIBUTIONS:
        return golden
    leeway = leeway_of(in_full(golden, single_rounding=False).calls())
    return replace(golden, recipe=replace(golden.recipe, leeway=leeway))


def leeway_of(calls: Sequence[Golden]) -> tuple[Bound | None, ...]:
    """For each output, in all the calls. None where it must have the answer's bits; empty where all must."""
    each_call = ([*map(_inside, call.outputs, call.tolerances)] for call in calls)
    leeway = tuple(_least(bounds) for bounds in zip(*each_call))
    return leeway if any(leeway) else ()


def _inside(answer: Tensor, tolerance: Tolerance) -> Bound | None:
    if not tolerance.standard or answer.element.family == "complex":
        return None
    limits = [tolerance.standard.rms]
    if tolerance.bias and answer.quant:
        unrounded = np.frombuffer(tolerance.bias.unrounded, np.float32)
        room = tolerance.bias.limit - max(map(abs, biases(answer.view(), unrounded, answer.quant.zero_points[0])))
        # The errors are whole numbers, so they add up to no more than their squares do.
        limits.append(math.sqrt(0.99 * max(room, 0) * np.mean(~np.isnan(unrounded))))
    allowed = allowed_errors(answer, tolerance, "standard").error
    least = float(allowed.min()) if allowed.size else 0
    return Bound(absolute=least, rms=min((limit for limit in limits if limit is not None), default=None))


def _least(bounds: Sequence[Bound | None]) -> Bound | None:
    given = [bound for bound in bounds if bound and bound.absolute]
    if len(given) < len(bounds):
        return None
    limits = [_two_digits(bound.rms) for bound in given if bound.rms is not None]
    return Bound(absolute=_two_digits(min(bound.absolute for bound in given)), rms=min(limits, default=None))


def _two_digits(number: float) -> float:
    """Never more than the number."""
    return float(Context(prec=2, rounding=ROUND_DOWN).create_decimal_from_float(number))
