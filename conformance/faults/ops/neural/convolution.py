"""Mistakes particular to the convolutions."""

from opgold.reference.neural.window import Axis, Taps, axes_of
from opgold.reference.tensor import Tensor
from opgold.reference.walk import indices, permute, take, take_along

from ...fault import unaffected
from .layer import CONVOLUTIONS, TRANSPOSED, Layer, layer_fault

PLANAR = ("CONV_2D", "DEPTHWISE_CONV_2D")


def _kernel_axes(weights: Tensor) -> range:
    return range(3) if weights.rank == 5 else range(1, 3)


@layer_fault(
    *CONVOLUTIONS,
    *TRANSPOSED,
    mistake="The kernel is mirrored.",
    fix="Tap k joins position p with index p × stride + k × dilation - padding, in a transposed convolution too.",
)
def kernel_mirrored(layer: Layer) -> Tensor:
    weights = layer["weights"]
    spatial = _kernel_axes(weights)
    unaffected(all(weights.shape[axis] == 1 for axis in spatial))
    picks = [range(dim)[:: -1 if axis in spatial else 1] for axis, dim in enumerate(weights.shape)]
    return layer.run(weights=take(weights, picks))


@layer_fault(
    *PLANAR,
    mistake="A quantized input is padded with code 0.",
    fix="Pad with the input's zero point, which stands for 0.",
)
def padding_is_code_zero(layer: Layer) -> Tensor:
    x: Tensor = layer["input"]
    unaffected(layer["padding"] != "SAME" or not x.zero_point)
    down, across = axes_of(x.shape[1:3], layer["weights"].shape[1:3], **layer.options)
    shape = [x.shape[0], down.size + max(down.overhang, 0), across.size + max(across.overhang, 0)]
    pixels = dict(zip(indices(x.shape[:3]), x.rows()))
    values: list[int] = []
    for batch, row, column in indices(shape):
        values += pixels.get((batch, row - down.before, column - across.before), [0] * x.shape[3])
    return layer.run(input=x.like([*shape, x.shape[3]], values), padding="VALID")


class _OneApart(Axis):
    def taps(self) -> Taps:
        starts = (position - self.before for position in range(self.positions))
        return [[self.source(start + tap * self.dilation) for tap in range(self.kernel)] for start in starts]


@layer_fault(
    *PLANAR,
    mistake="A 1×1 kernel takes a matrix-product path that ignores the strides.",
    fix="Take that path only when both strides are 1.",
)
def pointwise_path_ignores_stride(layer: Layer) -> Tensor:
    unaffected(layer["weights"].shape[1:3] != (1, 1))
    return layer.run(axis_type=_OneApart)


@layer_fault(
    *PLANAR,
    mistake="A 3×3 kernel takes a special path that checks the dilation of the height alone.",
    fix="Take that path only when both dilations are 1.",
)
def three_by_three_path_ignores_width_dilation(layer: Layer) -> Tensor:
    unaffected(layer["weights"].shape[1:3] != (3, 3) or layer["dilation_h_factor"] != 1)
    return layer.run(dilation_w_factor=1)


@layer_fault(
    *PLANAR,
    mistake="A 3×3 kernel takes a special path that uses the width's stride for both axes.",
    fix="Take that path only when the strides are equal.",
)
def three_by_three_path_has_one_stride(layer: Layer) -> Tensor:
    unaffected(layer["weights"].shape[1:3] != (3, 3) or layer["stride_h"] == layer["stride_w"])
    return layer.run(stride_h=layer["stride_w"])


@layer_fault(
    "CONV_2D",
    mistake="Every group of a grouped convolution reads the first group's input channels.",
    fix="Group g starts at input channel g × the weights' last dim.",
)
def groups_share_their_input(layer: Layer) -> Tensor:
    x, depth = layer["input"], layer["weights"].shape[3]
    unaffected(x.shape[3] == depth)
    return layer.run(input=take_along(x, 3, range(depth)))


@layer_fault(
    "CONV_2D",
    mistake="Group g reads input channels g, g + groups, and so on.",
    fix="A group's input channels are consecutive.",
)
def groups_interleaved(layer: Layer) -> Tensor:
    x, depth = layer["input"], layer["weights"].shape[3]
    groups = x.shape[3] // depth
    unaffected(groups == 1)
    return layer.run(input=take_along(x, 3, [at * groups + group for group in range(groups) for at in range(depth)]))


@layer_fault(
    "DEPTHWISE_CONV_2D",
    mistake="Output channel c reads input channel c modulo the number of input channels.",
    fix="It reads channel c / depth_multiplier.",
)
def multiplier_is_the_outer_index(layer: Layer) -> Tensor:
    x, channels = layer["input"], layer["weights"].shape[3]
    unaffected(x.shape[3] in (1, channels))
    return layer.run(input=take_along(x, 3, [channel % x.shape[3] for channel in range(channels)]))


class _LastWriterWins(Axis):
    def transposed_taps(self) -> Taps:
        readers = super().transposed_taps()
        latest = [max((position for position in taps if position is not None), default=None) for taps in readers]
        return [[position if position == last else None for position in taps] for taps, last in zip(readers, latest)]


@layer_fault(
    *TRANSPOSED,
    mistake="Where windows overlap, the later one overwrites the earlier.",
    fix="Clear the output, then add every window into it.",
)
def overlaps_overwrite(layer: Layer) -> Tensor:
    return layer.run(axis_type=_LastWriterWins)


class _Uncropped(Axis):
    @property
    def before(self) -> int:
        return 0


@layer_fault(
    *TRANSPOSED,
    mistake="The padding is ignored: the output starts where the first window does.",
    fix="With SAME, drop the padding of the forward convolution from the output's start.",
)
def same_padding_not_cropped(layer: Layer) -> Tensor:
    unaffected(layer["padding"] != "SAME")
    return layer.run(axis_type=_Uncropped)


@layer_fault(
    *TRANSPOSED, mistake="The strides are ignored in placing the windows.", fix="Window p starts at p × stride."
)
def windows_one_apart(layer: Layer) -> Tensor:
    unaffected(all(value == 1 for name, value in layer.options.items() if name.startswith("stride_")))
    return layer.run(axis_type=_OneApart)


class _FromInputSize(Axis):
    @property
    def before(self) -> int:
        return max(self.span - self.stride, 0) // 2


@layer_fault(
    *TRANSPOSED,
    mistake="SAME padding is worked out for an output of input × stride, whatever output_shape says.",
    fix="Use the padding of the convolution from output_shape to the input.",
)
def padding_ignores_output_shape(layer: Layer) -> Tensor:
    unaffected(layer["padding"] != "SAME")
    return layer.run(axis_type=_FromInputSize)


@layer_fault(
    *TRANSPOSED,
    mistake="Outputs that no window reaches get no bias.",
    fix="Add the bias to every output.",
)
def gaps_get_no_bias(layer: Layer) -> Tensor:
    x, weights = layer["input"], layer["weights"]
    unaffected(not layer["bias"])
    reach = layer.run(
        input=Tensor("float32", x.shape, [1.0] * x.size),
        weights=Tensor("float32", weights.shape, [1.0] * weights.size),
        bias=None,
        out=Tensor("float32", (), []),
    )
    unaffected(all(reach.values))
    right = layer.run()
    return right.with_values(value if hit else right.zero_point for value, hit in zip(right.values, reach.values))


@layer_fault(
    "CONV_3D",
    *TRANSPOSED,
    mistake="The weights' input and output channels are swapped in memory.",
    fix="The input channel is the weights' last axis, except in CONV_3D, where the output channel follows it.",
)
def channel_axes_swapped(layer: Layer) -> Tensor:
    weights = layer["weights"]
    order = [0, 1, 2, 4, 3] if weights.rank == 5 else [3, 1, 2, 0]
    misread = weights.like([weights.shape[axis] for axis in order], weights.values)
    return layer.run(weights=permute(misread, order))
