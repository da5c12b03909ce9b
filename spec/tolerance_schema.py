"""The schema of a definition's `tolerance`. docs/tolerances.md explains each key."""

import msgspec

from .closed import Closed
from .expression import Expr


class FloatBound(Closed):
    ulps: Expr | None = None
    floor: Expr | None = None
    terms: Expr | None = None


class FloatTolerance(FloatBound):
    factors: list[str] = []
    """The inputs whose elements multiply to make one of the `terms`."""
    divisor: Expr | None = None
    winograd: Expr | None = None
    shared_scale: Expr | None = None
    """Of a hybrid layer: how many elements of the first factor may share a scale, and how far apart they lie."""
    magnitudes: Expr | None = None
    """An array that broadcasts to the output, in place of the op run on absolute values."""
    quantizing: Expr | None = None
    """Of a hybrid recurrent layer: an array with the deviation that quantizing at run time gives each element."""


class QuantizedTolerance(Closed):
    steps: Expr
    bias: float | None = None
    bias_when: Expr | None = None
    bias_within: Expr | None = None
    """Only elements this many steps from the zero point count for the bias."""


class Tolerance(Closed):
    why: str
    floating: FloatTolerance | None = msgspec.field(default=None, name="float")
    half: FloatBound | None = None
    """What differs when a wider type is computed in half precision."""
    quantized: QuantizedTolerance | None = None
