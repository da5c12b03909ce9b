"""What TFLite computes for the rectifiers."""

from opgold.reference.activations.leaky_relu import leaky_relu
from opgold.reference.activations.relu import relu, relu6, relu_0_to_1, relu_n1_to_1
from opgold.reference.registry import Kernel, call
from opgold.reference.tensor import Tensor

from ..fault import instead
from .float32_multiplier import with_float32_ratio


@instead("LEAKY_RELU")
def multipliers_in_float32(x: Tensor, *, alpha: float, out: Tensor) -> Tensor:
    above, below = (
        leaky_relu(with_float32_ratio(x, times=slope, over=out.scale), alpha=alpha, out=out).values
        for slope in (1, abs(alpha) or 1)
    )
    return out.like(x.shape, [a if code >= x.zero_point else b for code, a, b in zip(x.values, above, below)])


def _add_clamp(name: str, kernel: Kernel) -> None:
    @instead(name)
    def multiplier_in_float32(x: Tensor, *, out: Tensor) -> list[Tensor]:
        return call(kernel, [with_float32_ratio(x, over=out.scale)], {"out": out})


_add_clamp("RELU", relu)
_add_clamp("RELU6", relu6)
_add_clamp("RELU_0_TO_1", relu_0_to_1)
_add_clamp("RELU_N1_TO_1", relu_n1_to_1)
