"""Where numbers fall among the values of a type, or the codes of a quantization."""

import math
from collections.abc import Iterable, Sequence

from ..elements import distinct_of, floats_of, listed
from ..operand import Operand, array_of, reals_of
from ..tensor import Array
from ..types import TYPES, ElementType
from . import function
from .basic import f32
from .folds import set_


@function
def type_limits(kind: str) -> list[float]:
    return [TYPES[kind].low, TYPES[kind].high]


@function
def type_epsilon(kind: str) -> float:
    """The gap between 1 and the next value of a float type; 0 for other types."""
    return TYPES[kind].epsilon


def _fractions(numbers: Array) -> Array:
    """Of the magnitudes; 0 for an infinity."""
    import numpy as np

    return np.asarray(np.modf(abs(numbers))[0])


@function
def halves_in(numbers: Iterable[float]) -> Sequence[float]:
    """Those that lie midway between two integers."""
    floats = floats_of(numbers)
    return listed(floats[_fractions(floats) == 0.5])


@function
def almost_halves_in(numbers: Iterable[float], relative: float, absolute: float = 0) -> Sequence[float]:
    """Those with a fraction that is this close to a half, but is not one."""
    floats = floats_of(numbers)
    broken = floats[_fractions(floats) > 0]
    gaps = abs(_fractions(broken) - 0.5)
    return listed(broken[(gaps > 0) & (gaps <= relative * abs(broken) + absolute)])


@function
def finite_span(numbers: Iterable[float]) -> list[float]:
    """The least and greatest finite number, widened to include zero."""
    floats = floats_of(numbers)
    finite = floats[abs(floats) < math.inf]
    return [float(finite.min(initial=0)) or 0, float(finite.max(initial=0)) or 0]


@function
def real_parts(x: Operand) -> Sequence[float]:
    return listed(array_of(x).real.ravel())


@function
def in_steps(reals: Operand, coded: Operand) -> Sequence[float]:
    """Each element of `reals` over the scale that `coded` has for it."""
    import numpy as np

    if not reals.size:
        return []
    inner = math.prod(reals.shape[coded.quant.axis + 1 :]) if coded.quant else 1
    runs = reals_of(reals).reshape(-1, inner)
    scales = np.tile(coded.scales, len(runs) // len(coded.scales) + 1)[: len(runs)]
    with np.errstate(divide="raise", invalid="ignore", over="ignore"):
        return listed((runs / scales[:, None]).ravel())


def _ties(numbers: Array, element: ElementType) -> Array:
    import numpy as np

    with np.errstate(all="ignore"):
        binades = np.maximum(np.ldexp(0.5, np.frexp(numbers)[1]), element.tiny)
        return np.asarray(_fractions(numbers / binades / element.epsilon) == 0.5)


@function
def has_float_tie(numbers: Sequence[float], kind: str) -> bool:
    """Whether a number lies midway between two values of a float type."""
    # An integer that float64 rounds onto a tie is not on it.
    suspects = _ties(floats_of(numbers), TYPES[kind])
    return any(float(numbers[at]) == numbers[at] for at in map(int, suspects.nonzero()[0]))


@function
def becomes_float_tie(numbers: Sequence[float], kind: str) -> bool:
    """Whether rounding to float32 puts a number on such a tie."""
    import numpy as np

    floats = floats_of(numbers)
    with np.errstate(all="ignore"):
        singles = floats_of(floats.astype(np.float32))
    suspects = _ties(singles, TYPES[kind]) & ((singles != floats) | (abs(floats) >= 2**53))
    return any(float(singles[at]) != numbers[at] for at in map(int, suspects.nonzero()[0]))


@function
def steps_from_curve(curve: str, x: Operand, y: Operand) -> int:
    """How far, at most, the codes of y are from the saturated `exp` or `log` of x."""

    def exact(real: float) -> float:
        if curve == "exp":
            return math.exp(min(real, 100))
        return math.log(real) if real > 0 else -math.inf

    # A complex number holds a pair, and sorts as one.
    pairs = distinct_of(reals_of(x) + 1j * array_of(y)).tolist()
    gaps = (abs(min(max(exact(pair.real) / y.scales[0] + y.zero_point, y.low), y.high) - pair.imag) for pair in pairs)
    return math.ceil(max(gaps, default=0))


@function
def float32_ratio_shows(ratio: float, numbers: Iterable[int]) -> bool:
    """Whether rounding a ratio to float32 changes its first fixed-point product with one of the numbers."""
    fraction_bits = 31 - max(0, math.frexp(ratio)[1])
    fine, coarse = (round(math.ldexp(real, 31 - math.frexp(ratio)[1])) for real in (ratio, f32(ratio)))
    half = 1 << fraction_bits >> 1
    return any(n * fine + half >> fraction_bits != n * coarse + half >> fraction_bits for n in set_(numbers))
