"""The schema of a definition's `tolerance`."""

import msgspec

from .closed import Closed
from .expression import Expr


class FloatTolerance(Closed):
    ulps: Expr | None = None
    floor: Expr | None = None
    terms: Expr | None = None


class QuantizedTolerance(Closed):
    steps: Expr
    bias: float | None = None
    bias_when: Expr | None = None


class Tolerance(Closed):
    why: str
    floating: FloatTolerance | None = msgspec.field(default=None, name="float")
    quantized: QuantizedTolerance | None = None
