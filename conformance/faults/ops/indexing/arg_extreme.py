"""Faults of ARG_MAX and ARG_MIN. Each is written once and registered for both."""

from collections.abc import Callable
from typing import Any

from opgold.reference.indexing.arg_extreme import index_along
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start

from ...fault import fault, unaffected

LANES = 16
FLT_MAX = (2 - 2**-23) * 2.0**127


def _register(op: str, best: Callable[..., Any]) -> None:
    def first_best(run: list[Any]) -> int:
        return run.index(best(run))

    @fault(op, mistake="The last of equal extremes wins.", fix="Replace the best only on a strict comparison.")
    def last_of_a_tie(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        return index_along(x, axis, out, lambda run: len(run) - 1 - first_best(run[::-1]))

    @fault(op, mistake="Between vector lanes, a tie goes to the lower lane.", fix="Give it to the lower index.")
    def tie_goes_to_the_lower_lane(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        def by_lane(run: list[Any]) -> int:
            return int(best(sorted(range(len(run)), key=lambda index: index % LANES), key=run.__getitem__))

        unaffected(x.shape[axis.item] <= LANES)
        return index_along(x, axis, out, by_lane)

    @fault(op, mistake="The best so far starts as 0.", fix="Start from the first element.")
    def starts_from_zero(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        return index_along(x, axis, out, lambda run: max(0, first_best([0, *run]) - 1))

    @fault(op, mistake="The best so far starts as ±FLT_MAX at index -1.", fix="Start from the first element.")
    def starts_from_a_finite_limit(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        unaffected(not x.is_float)
        worst = -best(FLT_MAX, -FLT_MAX)
        return index_along(x, axis, out, lambda run: first_best([worst, *run]) - 1)

    @fault(op, mistake="Bytes are compared with the other signedness.", fix="Keep int8 and uint8 apart.")
    def other_signedness(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type not in ("int8", "uint8"))
        other = "uint8" if x.type == "int8" else "int8"
        return index_along(x.with_values(wrap(code, other) for code in x.values), axis, out, first_best)

    @fault(op, mistake="The axis is taken to be contiguous.", fix="Step by the size of the axes after it.")
    def axis_assumed_contiguous(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
        at = from_start(axis.item, x.rank)
        relabelled = x.like((*x.shape[:at], *x.shape[at + 1 :], x.shape[at]), x.values)
        return index_along(relabelled, axis.with_values([-1]), out, first_best)


_register("ARG_MAX", max)
_register("ARG_MIN", min)
