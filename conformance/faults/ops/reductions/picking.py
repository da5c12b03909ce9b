"""Faults of the ops that pick the greatest or the least element of each group."""

from collections.abc import Callable
from typing import Any

from opgold.reference.numbers import f32, wrap
from opgold.reference.reductions.folds import Fold, greatest, least
from opgold.reference.reductions.reduce import reduce
from opgold.reference.reductions.segments import fold_segments
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

FLOAT32_TINY = 2.0**-126


def _apply(fold: Fold, x: Tensor, others: tuple[Tensor, ...], options: dict[str, Any]) -> Tensor:
    if "keep_dims" in options:
        return reduce(lambda group: fold(group, x.type), x, others[0], options["keep_dims"], x)
    return fold_segments(fold, x, others[0], others[1].item)


def _register(ops: tuple[str, str], right: Fold, pick: Callable[..., Any]) -> None:
    @fault(*ops, mistake="The running result starts at zero.", fix="Start from the group's first element.")
    def starts_at_zero(x: Tensor, *others: Tensor, **options: Any) -> Tensor:
        return _apply(lambda group, kind: right([0, *group] if group else [], kind), x, others, options)

    @fault(*ops, mistake="Integers are compared by their difference, which overflows.", fix="Compare them directly.")
    def compared_by_subtraction(x: Tensor, *others: Tensor, **options: Any) -> Tensor:
        unaffected(x.type not in ("int32", "int64"))

        def fold(group: list[Any], kind: str) -> Any:
            best = right(group[:1], kind)
            for value in group:
                best += pick(wrap(value - best, kind), 0)
            return wrap(best, kind)

        return _apply(fold, x, others, options)

    @fault(
        *ops, mistake="Integers are compared as float32, so neighbours tie.", fix="Compare in the element's own type."
    )
    def compared_as_floats(x: Tensor, *others: Tensor, **options: Any) -> Tensor:
        unaffected(x.type not in ("int32", "int64"))
        return _apply(lambda group, kind: pick(group, key=f32, default=right([], kind)), x, others, options)


_register(("REDUCE_MAX", "UNSORTED_SEGMENT_MAX"), greatest, max)
_register(("REDUCE_MIN", "UNSORTED_SEGMENT_MIN"), least, min)


@fault(
    "REDUCE_MAX",
    "UNSORTED_SEGMENT_MAX",
    mistake="The running maximum starts at FLT_MIN, which is positive.",
    fix="Start from the group's first element.",
)
def starts_at_flt_min(x: Tensor, *others: Tensor, **options: Any) -> Tensor:
    unaffected(not x.is_float)
    return _apply(lambda group, _: max([FLOAT32_TINY, *group]), x, others, options)
