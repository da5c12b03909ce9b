"""The pairs of numbers that meet when two operands are broadcast against each other."""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from ..operand import Operand
from . import function

_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "sum": lambda a, b: a + b,
    "difference": lambda a, b: a - b,
    "product": lambda a, b: a * b,
    # Any base but 0 and ±1 has left every integer type long before the 65th power.
    "integer_power": lambda a, b: a ** min(b, 64 + b % 2),
}


def all_pairs(x: Operand, y: Operand) -> Iterator[tuple[Any, Any]]:
    import numpy as np

    arrays = (np.array(each.reals if each.quant else each.values, object).reshape(each.shape) for each in (x, y))
    first, second = np.broadcast_arrays(*arrays)
    return zip(first.flat, second.flat)


@function
def first_pairs(x: Operand, y: Operand) -> list[tuple[Any, Any]]:
    """Few enough for a cover point to loop over."""
    return list(islice(all_pairs(x, y), 32))


@function
def has_pair(x: Operand, y: Operand, first: Any, second: Any) -> bool:
    return (first, second) in all_pairs(x, y)


@function
def result_span(operation: str, x: Operand, y: Operand) -> list[Any]:
    """The least and greatest exact result, with 0 counted in."""
    apply = _OPERATIONS[operation]
    results = [0, *(apply(a, b) for a, b in all_pairs(x, y))]
    return [min(results), max(results)]


@function
def smallest_quotient(x: Operand, y: Operand) -> float:
    """In magnitude."""
    return min((abs(a / b) for a, b in all_pairs(x, y) if b), default=math.inf)


@function
def quotient_nearly_whole(x: Operand, y: Operand) -> bool:
    """Whether a float32 division that is off by its two units in the last place could cross a whole number."""
    for a, b in all_pairs(x, y):
        if a and b and math.isfinite(a) and math.isfinite(b):
            miss = abs(math.remainder(a, b) / b)
            if 0 < miss <= max(abs(a / b) * 2**-22, 2**-126):
                return True
    return False


@function
def has_opposite_zeros(x: Operand, y: Operand) -> bool:
    return any(a == b == 0 and math.copysign(1, a) != math.copysign(1, b) for a, b in all_pairs(x, y))


@function
def nearly_tied(x: Operand, y: Operand, share: float) -> bool:
    """Whether two numbers differ, but by less than that share of their size."""
    return any(0 < abs(a - b) < share * abs(a) for a, b in all_pairs(x, y))


@function
def blurred_by_rounding(x: Operand, y: Operand, step: float) -> bool:
    """Whether rounding quantized operands to multiples of `step`, each up to ¾ of a step off, could change an order."""
    return any(
        abs(a - b) < 1.5 * step and bool(a % step or b % step) and (a != b or x.scale != y.scale)
        for a, b in all_pairs(x, y)
    )


@function
def aligned(operands: list[Operand]) -> list[tuple[Any, ...]]:
    """For operands of one shape, the elements at each position."""
    return list(zip(*(operand.values for operand in operands)))
