"""How kernels get SOFTMAX and LOG_SOFTMAX wrong."""

import math
from collections.abc import Callable
from typing import Any

from opgold.reference.fixed_point import rounding
from opgold.reference.neural.softmax import below_peak, log_softmax, real_log_softmax, real_softmax, softmax
from opgold.reference.numbers import f32, saturate, wrap
from opgold.reference.rows import by_rows
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

_LANES = 4


def _register(op: str) -> None:
    is_log = op == "LOG_SOFTMAX"

    def right(x: Tensor, out: Tensor, options: dict[str, Any]) -> Tensor:
        return log_softmax(x, out=out) if is_log else softmax(x, beta=options["beta"], out=out)

    def shifted_by(peak_of: Callable[[list[float]], float], x: Tensor, out: Tensor, options: dict[str, Any]) -> Tensor:
        """A wrong shift cancels, unless it takes the row's sum out of float32's range."""
        unaffected(not x.is_float)

        def of_row(row: list[float]) -> list[float]:
            greatest = f32(math.exp(min(options.get("beta", 1) * (max(row) - peak_of(row)), 100)))
            fits = 0 < greatest < math.inf
            return right(x.like([len(row)], row), out, options).values if fits else [math.nan] * len(row)

        return by_rows(of_row, x, out)

    @fault(
        op, mistake="exp is taken of the inputs as they are, and overflows.", fix="Subtract the row's maximum first."
    )
    def maximum_not_subtracted(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        return shifted_by(lambda row: 0, x, out, options)

    @fault(op, mistake="The search for the maximum starts at 0.", fix="Start at the row's first element.")
    def maximum_starts_at_zero(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        return shifted_by(lambda row: max(0, *row), x, out, options)

    @fault(op, mistake="One maximum serves all rows, so the low rows underflow.", fix="Find each row's own.")
    def maximum_of_all_rows(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        peak = max(x.values, default=0)
        return shifted_by(lambda row: peak, x, out, options)

    @fault(
        op, mistake="The search for the maximum leaves out the row's tail.", fix="Include what fills no whole vector."
    )
    def maximum_misses_tail(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        return shifted_by(lambda row: max(row[: len(row) - len(row) % _LANES] or row), x, out, options)

    @fault(op, mistake="All axes but the first are normalized together.", fix="Normalize along the last axis alone.")
    def flattened_from_axis_one(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        unaffected(x.rank < 3)
        return out.like(x.shape, right(x.like([x.shape[0], math.prod(x.shape[1:])], x.values), out, options).values)

    @fault(op, mistake="The zeros that pad a row to whole vectors count in its sum.", fix="Mask them, or pad with −∞.")
    def padding_in_the_sum(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        padding = [x.zero_point] * (-x.shape[-1] % _LANES)
        padded = x.shape[-1] + len(padding)
        return by_rows(lambda row: right(x.like([padded], row + padding), out, options).values[: len(row)], x, out)

    @fault(op, mistake="The gap to the row's maximum is kept in the element type, and wraps.", fix="Widen it first.")
    def gap_wraps(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        unaffected(x.type not in ("int8", "int16"))
        return right(by_rows(lambda row: [wrap(gap, x.type) for gap in below_peak(row)], x, x), out, options)

    @fault(op, mistake="The quantized result is rounded down.", fix="Round it to the nearest code.")
    def result_truncated(x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
        unaffected(x.type not in ("int8", "uint8"))
        reals = Tensor("float32", x.shape, [code * x.scale for code in x.values])
        steps = (math.floor(real / out.scale) for real in right(reals, reals, options).values)
        return out.like(x.shape, (saturate(out.zero_point + step, out.type) for step in steps))


_register("SOFTMAX")
_register("LOG_SOFTMAX")


@fault("SOFTMAX", mistake="beta is left out of the quantized kernel's table.", fix="Scale gaps by beta × input scale.")
def beta_only_for_floats(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    unaffected(x.is_float or beta == 1)
    return softmax(x, beta=1, out=out)


@fault("SOFTMAX", mistake="beta divides the input, as a temperature would.", fix="Multiply by beta.")
def beta_as_temperature(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    unaffected(beta in (0, 1))
    return softmax(x, beta=1 / beta, out=out)


@fault(
    "LOG_SOFTMAX", mistake="It is the logarithm of SOFTMAX, which underflows to 0.", fix="Subtract the log of the sum."
)
def log_of_softmax(x: Tensor) -> Tensor:
    unaffected(not x.is_float)

    def of_row(row: list[float]) -> list[float]:
        return [log if f32(share) else -math.inf for share, log in zip(real_softmax(row, 1), real_log_softmax(row))]

    return by_rows(of_row, x, x)


@fault(
    "SOFTMAX",
    mistake="The place in the 16-bit table of exp is rounded down.",
    fix="Round it to the nearest.",
    profile="exact",
)
def table_position_truncated(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    unaffected(x.type != "int16")
    with rounding("truncate"):
        return softmax(x, beta=beta, out=out)
