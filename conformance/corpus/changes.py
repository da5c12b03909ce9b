"""How a recomputed golden differs from the stored one."""

from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES, ElementType

from ..judging.compare import compare

NOT_COMPARED = ("revision", "origin", "catches", "witnesses", "dissent", "crc32")
"""They tell a case's history. No backend is held to them, and they cannot be recomputed from the question."""

_ANSWERS = ("outputs", "half_outputs", "single_rounding_outputs")
_COMPUTED_FLOAT32S = ("magnitudes", "unrounded")


def same_answer(old: Golden, new: Golden) -> bool:
    return old.outputs == new.outputs and (old.invalid and old.invalid.rule) == (new.invalid and new.invalid.rule)


def changed_expectation(old: Golden, new: Golden) -> str | None:
    """What a backend would be held to differently. Another libm's last bit is no such change."""
    if (old.invalid and old.invalid.rule) != (new.invalid and new.invalid.rule):
        return "the rule that it breaks"
    if not _alike_answers(old, old.outputs, new.outputs):
        whole = all(tensor.data is not None for tensor in (*old.outputs, *new.outputs))
        mismatch = compare(old, [tensor.view() for tensor in new.outputs], "exact") if whole else None
        return f"its answer: {mismatch.message}" if mismatch else "its answer"
    for field in old.__struct_fields__:
        was, now = getattr(old, field), getattr(new, field)
        if field in NOT_COMPARED or (field in _ANSWERS and _alike_answers(old, was, now)):
            continue
        if field == "later_calls" and len(was) == len(now):
            if change := next(filter(None, map(changed_expectation, old.calls()[1:], new.calls()[1:])), None):
                return f"a later call, {change}"
        elif place := _first_difference(was, now, field):
            return f"its {place}"
    return None


def _first_difference(was: Any, now: Any, place: str) -> str | None:
    """Its path, such as `tolerances.bias.limit`."""
    if was == now:
        return None
    if isinstance(was, msgspec.Struct) and type(now) is type(was):
        parts = [(getattr(was, field), getattr(now, field), f"{place}.{field}") for field in was.__struct_fields__]
    elif isinstance(was, tuple) and isinstance(now, tuple) and len(was) == len(now):
        parts = [(first, second, place) for first, second in zip(was, now)]
    elif place.endswith(_COMPUTED_FLOAT32S) and was and now and len(was) == len(now):
        floats = np.frombuffer(was, np.float32), np.frombuffer(now, np.float32)
        return None if _within_last_bits(*floats, TYPES["float32"]) else place
    else:
        return place
    return next(filter(None, (_first_difference(*part) for part in parts)), None)


def _alike_answers(golden: Golden, old: tuple[Tensor, ...], new: tuple[Tensor, ...]) -> bool:
    """Only a float that has a tolerance under the exact profile can owe anything to libm."""
    return old == new or (
        len(old) == len(new) == len(golden.tolerances)
        and all(
            was == now
            or (
                bool(was.element.epsilon and tolerance.exact and was.data and now.data)
                and replace(was, data=now.data) == now
                and _within_last_bits(was.view(), now.view(), was.element)
            )
            for was, now, tolerance in zip(old, new, golden.tolerances)
        )
    )


def _within_last_bits(was: Array, now: Array, element: ElementType) -> bool:
    # float64 has no bits to spare for rounding, so there another libm shows in more than the last one.
    slack = element.epsilon * (1 if element.epsilon > 1e-10 else 4)
    was, now = was.astype(np.complex128), now.astype(np.complex128)
    with np.errstate(all="ignore"):
        return bool(np.allclose(now, was, rtol=slack, atol=slack * element.tiny, equal_nan=True))
