"""Mistakes in bringing the quantized operands of ADD and SUB to one scale."""

import operator
from collections.abc import Callable
from typing import Any

from opgold.reference.binary.add_sub import add, sub
from opgold.reference.binary.common_scale import on_common_scale
from opgold.reference.binary.steps import centred, finished, rescaled
from opgold.reference.numbers import saturate, wrap
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


def _add_faults(name: str, kernel: Kernel, operation: Callable[[Any, Any], Any]) -> None:
    @fault(
        name,
        mistake="16-bit operands with power-of-two scales are multiplied although pot_scale_int16 is set.",
        fix="Shift the finer operand to the output's scale, rounding halves away from zero, and then combine.",
        profile="exact",
    )
    def never_shifts(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
        unaffected(x.type != "int16" or not offered["pot_scale_int16"])
        return call(kernel, [x, y], offered | {"pot_scale_int16": False})

    @fault(
        name,
        mistake="16-bit operands with power-of-two scales are shifted although pot_scale_int16 is off.",
        fix="Use the general scheme then: it rounds once.",
        profile="exact",
    )
    def always_shifts(x: Tensor, y: Tensor, **offered: Any) -> list[Tensor]:
        unaffected(x.type != "int16" or offered["pot_scale_int16"])
        return call(kernel, [x, y], offered | {"pot_scale_int16": True})

    @fault(
        name,
        mistake="Each operand is rounded to the output's scale before they are combined.",
        fix="Combine on a finer common scale, and round once.",
        profile="exact",
    )
    def operands_rounded_separately(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
        unaffected(not out.quant)
        x, y = (rescaled(centred(operand), operand.scale / out.scale) for operand in (x, y))
        return finished(elementwise(operation, out, x, y), fused_activation_function)

    @fault(
        name,
        mistake="Each operand is saturated to the output's range before they are combined.",
        fix="Saturate the result only: large operands can cancel.",
    )
    def operands_saturated_separately(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
        unaffected(not out.quant)
        x, y = (rescaled(centred(operand), operand.scale / out.scale) for operand in (x, y))

        def held(steps: int) -> int:
            return saturate(steps + out.zero_point, out.type) - out.zero_point

        return finished(elementwise(lambda a, b: operation(held(a), held(b)), out, x, y), fused_activation_function)

    @fault(
        name,
        mistake="The operands are brought to a common scale without extra bits.",
        fix="Shift them left first: by 20 bits for 8-bit codes, by 15 for 16-bit ones.",
    )
    def no_extra_bits(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
        unaffected(not out.quant)
        x, y, step = on_common_scale(x, y, extra_bits=0)
        return finished(rescaled(elementwise(operation, out, x, y), step / out.scale), fused_activation_function)

    @fault(
        name,
        mistake="16-bit codes are shifted left by 20 bits, as 8-bit ones are, and overflow.",
        fix="Shift 16-bit codes by 15 bits.",
    )
    def int16_shifted_like_int8(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
        unaffected(not out.quant or out.type != "int16")
        x, y = (operand.with_values(wrap(code << 20, "int32") >> 20 for code in operand.values) for operand in (x, y))
        x, y, step = on_common_scale(x, y, extra_bits=20)
        return finished(rescaled(elementwise(operation, out, x, y), step / out.scale), fused_activation_function)


_add_faults("ADD", add, operator.add)
_add_faults("SUB", sub, operator.sub)
