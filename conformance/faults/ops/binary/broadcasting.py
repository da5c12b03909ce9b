"""Mistakes in pairing up the elements of two operands, whatever the op then does with each pair."""

from dataclasses import replace
from typing import Any

from opgold.reference.registry import call, kernel_of
from opgold.reference.tensor import Tensor
from opgold.reference.walk import broadcast_shape, broadcast_to, take

from ...fault import fault, unaffected


def add_broadcasting_faults(name: str, family: str, *, rescales: bool = False, both_ways: bool = True) -> None:
    def right(x: Tensor, y: Tensor, offered: dict[str, Any]) -> list[Tensor]:
        kernel = kernel_of(name, family)
        assert kernel
        return call(kernel, [x, y], offered)

    @fault(
        name,
        mistake="An operand of lower rank is lined up with the leading axes.",
        fix="Line shapes up at their last axis: pad the shorter with ones in front.",
    )
    def ranks_aligned_at_the_front(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
        shape = broadcast_shape(x.shape, y.shape)
        unaffected(x.rank == y.rank or 0 in shape)
        return right(_front_aligned(x, shape), _front_aligned(y, shape), offered)

    @fault(
        name,
        mistake="A broadcast operand is stretched by repeating each element, whichever axes it lacks.",
        fix="Give each operand a stride per axis, and make it 0 where its dim is 1.",
    )
    def broadcast_by_repeating_elements(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
        shape = broadcast_shape(x.shape, y.shape)
        unaffected(x.size == y.size == 1 or x.shape == y.shape or 0 in shape)
        return right(_repeated(x, shape), _repeated(y, shape), offered)

    if both_ways:

        @fault(
            name,
            mistake="The output takes the shape of the operand with more elements.",
            fix="Work the output's shape out axis by axis: both operands may be broadcast, and ranks may differ.",
        )
        def shape_of_the_larger_operand(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
            larger = x if x.size >= y.size else y
            unaffected(larger.shape == broadcast_shape(x.shape, y.shape) or not x.size or not y.size)
            (result,) = right(x, y, offered)
            return [result.like(larger.shape, result.values[: larger.size])]

    if both_ways and rescales:

        @fault(
            name,
            mistake="When the first operand is the broadcast one, the operands trade places but not quantization.",
            fix="Swap the zero points and multipliers along with the data.",
        )
        def quantization_left_behind_by_swap(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
            unaffected(x.size >= y.size or x.quant == y.quant)
            return right(replace(x, quant=y.quant), replace(y, quant=x.quant), offered)


def _front_aligned(x: Tensor, shape: tuple[int, ...]) -> Tensor:
    padded = x.like(x.shape + (1,) * (len(shape) - x.rank), x.values)
    return take(padded, [[index % own for index in range(dim)] for own, dim in zip(padded.shape, shape)])


def _repeated(x: Tensor, shape: tuple[int, ...]) -> Tensor:
    times = x.like(shape, []).size // x.size
    return x.like(shape, broadcast_to(x.like((x.size, 1), x.values), (x.size, times)).values)


for _name in ("ADD", "SUB", "MUL", "DIV", "SQUARED_DIFFERENCE"):
    add_broadcasting_faults(_name, "binary", rescales=True)
for _name in ("FLOOR_DIV", "FLOOR_MOD", "POW"):
    add_broadcasting_faults(_name, "binary")
add_broadcasting_faults("PRELU", "binary", both_ways=False)
