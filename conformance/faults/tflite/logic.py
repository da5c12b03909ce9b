"""What TFLite computes for the six comparisons."""

from collections.abc import Callable
from typing import Any

from opgold.reference.fixed_point import high_product, multiplier_of
from opgold.reference.logic.comparisons import RELATIONS
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ..fault import ARBITRARY, crashes, instead, unaffected
from .undefined_arithmetic import shift_right_in_neon, shift_right_in_sse, shift_right_unchecked


def _in_256ths(x: Tensor, shift_right: Callable[[int, int], int]) -> Tensor:
    """The multiplier's shift is always taken as one to the right, so a scale above 1 gives a negative count."""
    crashes(x.scale == 1)
    mantissa, shift = multiplier_of(x.scale)
    products = (high_product(code - x.zero_point << 8, mantissa) for code in x.values)
    return Tensor("int32", x.shape, [shift_right(product, -shift) for product in products])


@instead("NOT_EQUAL")
def output_not_written(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda *_: ARBITRARY, out, x, y)


def _add_comparison(name: str, relation: Callable[[Any, Any], bool]) -> None:
    def compared(x: Tensor, y: Tensor, out: Tensor, shift_right: Callable[[int, int], int]) -> Tensor:
        return elementwise(relation, out, _in_256ths(x, shift_right), _in_256ths(y, shift_right))

    @instead(name)
    def compared_in_256ths(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        return compared(x, y, out, shift_right_unchecked)

    @instead(name)
    def compared_in_sse_lanes(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        return compared(x, y, out, shift_right_in_sse)

    @instead(name)
    def compared_in_neon_lanes(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        return compared(x, y, out, shift_right_in_neon)

    @instead(name)
    def one_operand_in_neon_lanes(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        """A single element is rescaled once, before the vector loop."""
        unaffected((x.size == 1) == (y.size == 1))
        operands = (
            _in_256ths(each, shift_right_unchecked if each.size == 1 else shift_right_in_neon) for each in (x, y)
        )
        return elementwise(relation, out, *operands)


for _name, _relation in RELATIONS.items():
    _add_comparison(_name, _relation)
