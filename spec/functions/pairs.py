"""The pairs of numbers that meet when two operands are broadcast against each other."""

import math
from collections.abc import Callable
from typing import Any

from ..elements import Elements, distinct_of, floats_of
from ..operand import Operand, array_of, reals_of
from ..tensor import Array
from . import function

_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "sum": lambda a, b: a + b,
    "difference": lambda a, b: a - b,
    "product": lambda a, b: a * b,
}


def paired(x: Operand, y: Operand) -> tuple[Array, Array]:
    """The first and the second of each pair: elements, or what they stand for where they are quantized."""
    import numpy as np

    first, second = np.broadcast_arrays(*(reals_of(side) if side.quant else array_of(side) for side in (x, y)))
    return first, second


def paired_floats(x: Operand, y: Operand) -> tuple[Array, Array]:
    first, second = paired(x, y)
    return floats_of(first).ravel(), floats_of(second).ravel()


@function
def first_pairs(x: Operand, y: Operand) -> list[tuple[Any, Any]]:
    """Few enough for a cover point to loop over."""
    return list(zip(*(side.flat[:32].tolist() for side in paired(x, y))))


@function
def has_pair(x: Operand, y: Operand, first: int, second: int) -> bool:
    a, b = paired(x, y)
    return bool(((a == first) & (b == second)).any())


@function
def result_span(operation: str, x: Operand, y: Operand) -> list[Any]:
    """Of integer or quantized operands: the least and greatest exact result, with 0 counted in."""
    a, b = paired(x, y)
    if operation == "integer_power":
        results = _extreme_powers(a, b)
    else:
        fits = max(x.largest, y.largest) <= 2**31
        wide = float if x.quant or y.quant else int if fits else object
        exact = _OPERATIONS[operation](*(side.astype(wide, copy=False).ravel() for side in (a, b)))
        results = exact[[exact.argmin(), exact.argmax()]].tolist() if exact.size else []
    return [min([0, *results]), max([0, *results])]


def _extreme_powers(bases: Array, exponents: Array) -> list[int]:
    import numpy as np

    # Any base but 0 and ±1 has left every integer type long before the 65th power.
    capped = np.minimum(exponents, 64 + exponents % 2)
    return [
        int(base) ** exponent
        for exponent in distinct_of(capped).tolist()
        for base in (bases[capped == exponent].min(), bases[capped == exponent].max())
    ]


@function
def smallest_quotient(x: Operand, y: Operand) -> float:
    """Of two quantized operands, in magnitude."""
    a, b = paired_floats(x, y)
    return float(abs(a[b != 0] / b[b != 0]).min(initial=math.inf))


@function
def has_opposite_zeros(x: Operand, y: Operand) -> bool:
    import numpy as np

    a, b = paired(x, y)
    return bool(((a == 0) & (b == 0) & (np.signbit(a) != np.signbit(b))).any())


@function
def nearly_tied(x: Operand, y: Operand, share: float) -> bool:
    """Whether two numbers differ, but by less than that share of their size."""
    a, b = paired_floats(x, y)
    return bool(((a != b) & (abs(a - b) < share * abs(a))).any())


@function
def blurred_by_rounding(x: Operand, y: Operand, step: float) -> bool:
    """Whether rounding quantized operands to multiples of `step`, each up to ¾ of a step off, could change an order."""
    a, b = paired_floats(x, y)
    close = (abs(a - b) < 1.5 * step) & ((a != b) | (x.scale != y.scale))
    return bool((a[close] % step).any() or (b[close] % step).any())


@function
def aligned(operands: list[Operand]) -> Elements:
    """For operands of one shape, the elements at each position."""
    import numpy as np

    return Elements(np.stack([array_of(operand).ravel() for operand in operands], 1))
