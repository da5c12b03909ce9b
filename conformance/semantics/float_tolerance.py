"""The bounds of a float output under each profile."""

import numpy as np

from opgold.goldens.format import Bound, Tolerance
from opgold.spec.expression import Expr
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor
from opgold.spec.tolerance_schema import FloatTolerance
from opgold.spec.types import TYPES, ElementType

from .sums import Allowance, Sums, Terms

HALF = TYPES["float16"]

_ROUNDED_TO_HALF = Bound(absolute=HALF.tiny, relative=HALF.epsilon, beyond=HALF.high)
_FACTORS = {
    **dict.fromkeys(("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED"), ("input", "weights")),
    **dict.fromkeys(("CONV_3D", "CONV_3D_TRANSPOSE"), ("input", "weights")),
    **dict.fromkeys(("SUM", "MEAN", "AVERAGE_POOL_2D", "CUMSUM"), ("input",)),
    "BATCH_MATMUL": ("x", "y"),
}


def float_tolerance(scope: Scope, declared: FloatTolerance | None, tensor: Tensor, position: int) -> Tolerance:
    def number(expr: Expr | None) -> float:
        return float(scope.value(expr, i=position) or 0) if expr else 0

    ulps, floor, terms = map(number, (declared.ulps, declared.floor, declared.terms) if declared else [None] * 3)
    if not (ulps or floor or terms):
        return Tolerance() if tensor.type == "FLOAT16" else Tolerance(fp16=_ROUNDED_TO_HALF)
    element = tensor.element
    sums = Sums(scope.case, _terms(scope, terms), tensor, position) if terms else None

    def bound(working: ElementType, beyond: float | None, *, is_half: bool) -> Bound:
        epsilon = max(working.epsilon, element.epsilon)
        # Kernels may flush subnormal results and terms to zero.
        allowed = sums.allowance(working) if sums else Allowance(working.tiny, 0)
        rounded_to_half = is_half and not allowed.is_exact
        return Bound(
            absolute=_short(floor * max(1, epsilon / max(element.epsilon, 2**-23)) + allowed.absolute),
            relative=_short(max(ulps, rounded_to_half) * epsilon),
            per_magnitude=_short(allowed.per_magnitude),
            beyond=beyond,
        )

    if not sums:
        own = bound(element, None, is_half=False)
        return Tolerance(exact=own, standard=own, fp16=bound(HALF, HALF.high, is_half=True))
    # Where the terms' sizes overflow, so may a partial sum, depending on its order.
    limit = sums.overflow_limit(element)
    own = bound(element, limit if (sums.magnitudes > limit).any() else None, is_half=False)
    half = bound(HALF, sums.overflow_limit(HALF), is_half=True)
    return Tolerance(exact=own, standard=own, fp16=half, magnitudes=sums.magnitudes.tobytes())


def _terms(scope: Scope, count: float) -> Terms:
    op = scope.case.op
    winograd = op in ("CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV") and scope["weights"].shape[1:3] == [3, 3]
    steps = (value for name, value in scope.case.attrs.items() if name.startswith(("stride", "dilation")))
    divisor = max(1, int(count) - 2) if op in ("MEAN", "AVERAGE_POOL_2D") else 1
    factors = tuple(map(list(scope.spec.inputs).index, _FACTORS.get(op, ())))
    return Terms(count, factors, divisor, winograd and all(step == 1 for step in steps))


def _short(number: float) -> float:
    """Three digits, never less than the number: bounds stay readable and do not depend on a last bit."""
    return float(f"{number * 1.005:.3g}") if np.isfinite(number) else 1e308
