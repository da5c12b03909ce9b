"""Windows that land in the wrong place."""

from opgold.reference.neural.window import Axis
from opgold.reference.tensor import Tensor

from ...fault import unaffected
from .layer import CONVOLUTIONS, POOLS, TRANSPOSED, Layer, layer_fault

WINDOWED = (*CONVOLUTIONS, *TRANSPOSED, *POOLS)
DILATED = (*CONVOLUTIONS, "CONV_3D_TRANSPOSE")


class _OddFirst(Axis):
    @property
    def before(self) -> int:
        return (max(self.overhang, 0) + 1) // 2


class _HalfTheKernel(Axis):
    @property
    def before(self) -> int:
        return (self.span - 1) // 2


class _Unclamped(Axis):
    @property
    def before(self) -> int:
        return int(self.overhang / 2)


class _Undilated(Axis):
    @property
    def before(self) -> int:
        return max(self.overhang - self.span + self.kernel, 0) // 2


class _EdgeRepeated(Axis):
    def source(self, index: int) -> int:
        return min(max(index, 0), self.size - 1)


class _RoundedDown(Axis):
    @property
    def positions(self) -> int:
        return self.size // self.stride


def _padded_by(axis_type: type[Axis], layer: Layer) -> Tensor:
    unaffected(layer["padding"] != "SAME")
    return layer.run(axis_type=axis_type)


@layer_fault(
    *WINDOWED,
    mistake="An odd amount of SAME padding puts its extra element ahead of the input.",
    fix="Pad total / 2, rounded down, ahead of the input and the rest after it.",
)
def odd_padding_goes_first(layer: Layer) -> Tensor:
    return _padded_by(_OddFirst, layer)


@layer_fault(
    *WINDOWED,
    mistake="SAME padding is half the kernel, whatever the stride and the input's size.",
    fix="The total is max((outputs - 1) × stride + dilated kernel - size, 0).",
)
def padding_is_half_the_kernel(layer: Layer) -> Tensor:
    return _padded_by(_HalfTheKernel, layer)


@layer_fault(
    *WINDOWED,
    mistake="Where the windows stop short of the input's end, the padding comes out negative and shifts them.",
    fix="Clamp the total padding at 0.",
)
def negative_padding_shifts_the_windows(layer: Layer) -> Tensor:
    unaffected(max(value for name, value in layer.options.items() if name.startswith("stride_")) < 3)
    return layer.run(axis_type=_Unclamped)


@layer_fault(
    *DILATED,
    mistake="SAME padding is worked out for the kernel before dilation.",
    fix="Use (kernel - 1) × dilation + 1.",
)
def padding_ignores_dilation(layer: Layer) -> Tensor:
    unaffected(all(value == 1 for name, value in layer.options.items() if name.startswith("dilation_")))
    return _padded_by(_Undilated, layer)


@layer_fault(
    *CONVOLUTIONS,
    "AVERAGE_POOL_2D",
    "L2_POOL_2D",
    mistake="A tap outside the input reads the nearest edge.",
    fix="Skip taps outside the input.",
)
def padding_repeats_the_edge(layer: Layer) -> Tensor:
    return _padded_by(_EdgeRepeated, layer)


@layer_fault(
    *CONVOLUTIONS,
    *POOLS,
    mistake="With SAME padding, the output's size is size / stride, rounded down.",
    fix="Round up.",
)
def same_size_rounds_down(layer: Layer) -> Tensor:
    unaffected(layer["stride_h"] == layer["stride_w"] == 1)
    return _padded_by(_RoundedDown, layer)


@layer_fault(
    *DILATED,
    mistake="The dilations of height and width are swapped.",
    fix="The options table lists width first, and tensors have height first.",
)
def dilations_swapped(layer: Layer) -> Tensor:
    unaffected(layer["dilation_h_factor"] == layer["dilation_w_factor"])
    return layer.run(dilation_h_factor=layer["dilation_w_factor"], dilation_w_factor=layer["dilation_h_factor"])
