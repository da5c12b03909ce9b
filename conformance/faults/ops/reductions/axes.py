"""How every reducer's kernel can misread its axes."""

from collections.abc import Sequence
from typing import Any

from opgold.reference.reductions.reduce import axis_set, reduce_all, reduce_any, reduce_max, reduce_min
from opgold.reference.reductions.reduce_prod import reduce_prod
from opgold.reference.reductions.sum_and_mean import mean, reduce_sum
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start

from ...fault import fault, unaffected

REDUCERS: dict[str, Kernel] = {
    "SUM": reduce_sum,
    "MEAN": mean,
    "REDUCE_MAX": reduce_max,
    "REDUCE_MIN": reduce_min,
    "REDUCE_PROD": reduce_prod,
    "REDUCE_ALL": reduce_all,
    "REDUCE_ANY": reduce_any,
}


def _register(op: str, kernel: Kernel) -> None:
    def over(axes: Sequence[int], x: Tensor, options: dict[str, Any]) -> Tensor:
        return call(kernel, [x, Tensor("int32", (len(axes),), list(axes))], options)[0]

    def in_right_shape(wrong: Tensor, x: Tensor, axis: Tensor, options: dict[str, Any]) -> Tensor:
        return wrong.like(over(axis.values, x, options).shape, wrong.values)

    @fault(
        op, mistake="An empty list of axes reduces every axis.", fix="Reduce nothing: each element is its own group."
    )
    def no_axes_means_all(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        unaffected(axis.size)
        return over(range(x.rank), x, options)

    @fault(op, mistake="A scalar axis operand is read as an empty list.", fix="Count its elements, not its first dim.")
    def scalar_axis_means_none(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        unaffected(axis.rank)
        return over([], x, options)

    @fault(
        op, mistake="Axes are reduced one by one, and a repeat takes the next axis.", fix="Drop repeated axes first."
    )
    def repeated_axis_reduced_again(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        unaffected(len(axis_set(x, axis)) == axis.size)
        remaining = list(range(x.rank))
        for named in sorted((from_start(named, x.rank) for named in axis.values), reverse=True):
            del remaining[named : named + 1]
        return over([index for index in range(x.rank) if index not in remaining], x, options)

    @fault(
        op, mistake="The axes are taken to be sorted: one out of order is skipped.", fix="Sort them, once non-negative."
    )
    def axes_assumed_sorted(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        starts = [from_start(named, x.rank) for named in axis.values]
        unaffected(starts == sorted(starts))
        return over([start for place, start in enumerate(starts) if start == max(starts[: place + 1])], x, options)

    @fault(op, mistake="Axes are merged into one run, though others lie between them.", fix="Merge only neighbours.")
    def axes_assumed_adjacent(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        axes = sorted(axis_set(x, axis))
        unaffected(not axes or axes[-1] - axes[0] < len(axes))
        run = range(axes[0], axes[0] + len(axes))
        order = [*range(axes[0]), *axes, *(index for index in range(axes[0], x.rank) if index not in axes)]
        return in_right_shape(
            over(run, x.like([x.shape[index] for index in order], x.values), options), x, axis, options
        )

    @fault(op, mistake="Any two axes of a 4-D input take the global pooling path.", fix="Check that they are 1 and 2.")
    def two_axes_taken_for_pooling(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        axes = axis_set(x, axis)
        unaffected(x.rank != 4 or len(axes) != 2 or axes == {1, 2})
        return over([1, 2], x, options)

    @fault(op, mistake="The global pooling path reads the input as NCHW.", fix="Channels are the innermost axis.")
    def pooling_reads_channels_first(x: Tensor, axis: Tensor, **options: Any) -> Tensor:
        unaffected(x.rank != 4 or axis_set(x, axis) != {1, 2})
        batch, height, width, channels = x.shape
        return in_right_shape(
            over([2, 3], x.like((batch, channels, height, width), x.values), options), x, axis, options
        )


for _op, _kernel in REDUCERS.items():
    _register(_op, _kernel)
