"""Where numbers fall among the values of a type, or the codes of a quantization."""

import math
from collections.abc import Iterable

from ..operand import Operand
from ..types import TYPES, ElementType
from . import function
from .basic import f32


@function
def type_limits(kind: str) -> list[float]:
    return [TYPES[kind].low, TYPES[kind].high]


@function
def type_epsilon(kind: str) -> float:
    """The gap between 1 and the next value of a float type; 0 for other types."""
    return TYPES[kind].epsilon


@function
def halves_in(numbers: Iterable[float]) -> list[float]:
    """Those that lie midway between two integers."""
    return [number for number in numbers if abs(number) % 1 == 0.5]


@function
def almost_halves_in(numbers: Iterable[float], relative: float, absolute: float = 0) -> list[float]:
    """Those with a fraction that is this close to a half, but is not one."""
    return [n for n in numbers if n % 1 and 0 < abs(abs(n) % 1 - 0.5) <= relative * abs(n) + absolute]


@function
def finite_span(numbers: Iterable[float]) -> list[float]:
    """The least and greatest finite number, widened to include zero."""
    finite = [0, *filter(math.isfinite, numbers)]
    return [min(finite), max(finite)]


@function
def real_parts(x: Operand) -> list[float]:
    return [value.real for value in x.values]


@function
def in_steps(reals: Operand, coded: Operand) -> list[float]:
    """Each element of `reals` over the scale that `coded` has for it."""
    inner = math.prod(reals.shape[coded.quant.axis + 1 :]) if coded.quant else 1
    return [real / coded.scales[place // inner % len(coded.scales)] for place, real in enumerate(reals.reals)]


def _is_tie(number: float, element: ElementType) -> bool:
    if not math.isfinite(number) or float(number) != number:
        return False
    binade = max(math.ldexp(0.5, math.frexp(number)[1]), element.tiny)
    return abs(number) / binade / element.epsilon % 1 == 0.5


@function
def has_float_tie(numbers: Iterable[float], kind: str) -> bool:
    """Whether a number lies midway between two values of a float type."""
    return any(_is_tie(number, TYPES[kind]) for number in numbers)


@function
def becomes_float_tie(numbers: Iterable[float], kind: str) -> bool:
    """Whether rounding to float32 puts a number on such a tie."""
    return has_float_tie((single for number in numbers if (single := f32(float(number))) != number), kind)


@function
def steps_from_curve(curve: str, x: Operand, y: Operand) -> int:
    """How far, at most, the codes of y are from the saturated `exp` or `log` of x."""

    def exact(real: float) -> float:
        if curve == "exp":
            return math.exp(min(real, 100))
        return math.log(real) if real > 0 else -math.inf

    gaps = (
        abs(min(max(exact(real) / y.scales[0] + y.zero_point, y.low), y.high) - code)
        for real, code in set(zip(x.reals, y.values))
    )
    return math.ceil(max(gaps, default=0))


@function
def float32_ratio_shows(ratio: float, numbers: Iterable[int]) -> bool:
    """Whether rounding a ratio to float32 changes its first fixed-point product with one of the numbers."""
    fraction_bits = 31 - max(0, math.frexp(ratio)[1])
    fine, coarse = (round(math.ldexp(real, 31 - math.frexp(ratio)[1])) for real in (ratio, f32(ratio)))
    half = 1 << fraction_bits >> 1
    return any(n * fine + half >> fraction_bits != n * coarse + half >> fraction_bits for n in set(numbers))
