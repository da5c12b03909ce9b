"""The geometry of sliding windows. Sizes, kernels, strides and dilations are lists with an entry per spatial axis."""

from collections.abc import Sequence

from . import function

_FAST_PATHS = {"1x1": (1, 1), "3x3": (3, 1), "3x3 stride 2": (3, 2), "5x5": (5, 1)}
_PARAMETERS = ("kernel_h", "kernel_w", "stride_h", "stride_w", "dilation_h", "dilation_w")


@function
def window_spans(kernel: Sequence[int], dilations: Sequence[int]) -> list[int]:
    return [(taps - 1) * dilation + 1 for taps, dilation in zip(kernel, dilations)]


@function
def window_counts(sizes: Sequence[int], spans: Sequence[int], strides: Sequence[int], padding: str) -> list[int]:
    """Negative where a VALID window exceeds the input by more than a stride."""
    rooms = sizes if padding == "SAME" else [size - span + 1 for size, span in zip(sizes, spans)]
    return [-(-room // stride) for room, stride in zip(rooms, strides)]


@function
def fast_path(kernel: Sequence[int], strides: Sequence[int], dilations: Sequence[int]) -> str:
    """The common 2-D configuration that this is, or that it misses by one parameter, which is then named."""
    misses = {
        name: [
            parameter
            for parameter, actual, usual in zip(
                _PARAMETERS, [*kernel, *strides, *dilations], [taps, taps, stride, stride, 1, 1]
            )
            if actual != usual
        ]
        for name, (taps, stride) in _FAST_PATHS.items()
    }
    nearest = min(misses, key=lambda name: len(misses[name]))
    return " but for ".join([nearest, *misses[nearest]]) if len(misses[nearest]) < 2 else "other"


@function
def step_of_1024ths(old: int, new: int, align_corners: bool) -> tuple[float, float]:
    """The distance in the input between a resize's outputs: exact, and as TFLite's integer kernels round it."""
    distance, steps = (old - 1, new - 1) if align_corners and new > 1 else (old, new)
    return distance / steps, (distance * 1024 + steps // 2) // steps / 1024
