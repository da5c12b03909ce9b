"""Mistakes in the fused activation of ADD, SUB, MUL and DIV."""

from dataclasses import replace
from typing import Any

from opgold.reference.activation import activate
from opgold.reference.binary.add_sub import add, sub
from opgold.reference.binary.div import div
from opgold.reference.binary.mul import mul
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _add_faults(name: str, kernel: Kernel) -> None:
    def unclamped(x: Tensor, y: Tensor, offered: dict[str, Any]) -> Tensor:
        unaffected(offered["fused_activation_function"] == "NONE")
        return call(kernel, [x, y], offered | {"fused_activation_function": "NONE"})[0]

    @fault(
        name,
        mistake="The loop that broadcasts leaves the fused activation out.",
        fix="Clamp in every loop, not only in the one for equal shapes.",
    )
    def no_activation_when_broadcasting(x: Tensor, y: Tensor, **offered: Any) -> Tensor:
        unaffected(x.shape == y.shape)
        return unclamped(x, y, offered)

    @fault(
        name,
        mistake="Plain integers skip the fused activation.",
        fix="Clamp integers to 0, 6 and ±1 as floats are clamped.",
    )
    def no_activation_for_plain_integers(x: Tensor, y: Tensor, **offered: Any) -> Tensor:
        unaffected(x.is_float or x.quant)
        return unclamped(x, y, offered)

    @fault(
        name,
        mistake="The fused activation's bounds are applied to codes as they are.",
        fix="Quantize the bounds: zero point + round(bound / scale).",
    )
    def activation_bounds_not_quantized(x: Tensor, y: Tensor, **offered: Any) -> Tensor:
        unaffected(not x.quant)
        result = unclamped(x, y, offered)
        plain = replace(result, quant=None)
        return result.with_values(activate(result.values, offered["fused_activation_function"], plain))


_add_faults("ADD", add)
_add_faults("SUB", sub)
_add_faults("MUL", mul)
_add_faults("DIV", div)
