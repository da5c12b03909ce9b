"""Lets one mistake be written once for several neural ops, whose operands come in different orders."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, TypeAlias

from opgold.reference.registry import Kernel, call, kernel_of
from opgold.reference.tensor import Tensor
from opgold.spec.loader import load_spec

from ...fault import fault

CONVOLUTIONS = ("CONV_2D", "DEPTHWISE_CONV_2D", "CONV_3D")
TRANSPOSED = ("TRANSPOSE_CONV", "CONV_3D_TRANSPOSE")
POOLS = ("AVERAGE_POOL_2D", "MAX_POOL_2D", "L2_POOL_2D")


@dataclass(frozen=True)
class Layer:
    """One call of an op, with operands by their names in its spec."""

    op: str
    operands: dict[str, Any]
    options: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.operands[name] if name in self.operands else self.options[name]

    def run(self, **changes: Any) -> Tensor:
        """The reference's answer, with some operands or options replaced."""
        kernel = kernel_of(self.op, "neural")
        assert kernel
        operands = [changes.pop(name, operand) for name, operand in self.operands.items()]
        return call(kernel, operands, self.options | changes)[0]


Mistake: TypeAlias = Callable[[Layer], Tensor]


def layer_fault(*ops: str, **description: Any) -> Callable[[Mistake], Mistake]:
    """As `fault`, for a function of a Layer."""

    def kernel_for(op: str, mistake: Mistake) -> Kernel:
        def kernel(*operands: Tensor | None, **options: Any) -> Tensor:
            return mistake(Layer(op, dict(zip_longest(load_spec(op).inputs, operands)), options))

        kernel.__name__ = mistake.__name__
        return kernel

    def register(mistake: Mistake) -> Mistake:
        for op in ops:
            fault(op, **description)(kernel_for(op, mistake))
        return mistake

    return register
