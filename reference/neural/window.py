"""Where a sliding window lands: the geometry of convolutions and pools. Tensors are [batch, *space, channel]."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

Taps: TypeAlias = list[list[int | None]]
"""For each position of a window, the index that each of its taps reads; None in the padding."""


@dataclass(frozen=True)
class Axis:
    """A window that slides along one spatial axis."""

    size: int
    kernel: int
    stride: int
    dilation: int
    padding: str

    @property
    def span(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    @property
    def positions(self) -> int:
        room = self.size if self.padding == "SAME" else self.size - self.span + 1
        return max(0, -(-room // self.stride))

    @property
    def overhang(self) -> int:
        """How far the windows reach past the input, both ends together. Negative where they leave some unread."""
        return (self.positions - 1) * self.stride + self.span - self.size

    @property
    def before(self) -> int:
        """The padding ahead of the input. An odd element goes after it."""
        return max(self.overhang, 0) // 2

    def source(self, index: int) -> int | None:
        return index if 0 <= index < self.size else None

    def taps(self) -> Taps:
        starts = (position * self.stride - self.before for position in range(self.positions))
        return [[self.source(start + tap * self.dilation) for tap in range(self.kernel)] for start in starts]

    def transposed_taps(self) -> Taps:
        """For each index of the axis, the window position that reads it with each tap."""
        readers: Taps = [[None] * self.kernel for _ in range(self.size)]
        for position, indices in enumerate(self.taps()):
            for tap, index in enumerate(indices):
                if index is not None:
                    readers[index][tap] = position
        return readers


def axes_of(sizes: Sequence[int], kernel: Sequence[int], axis_type: type[Axis] = Axis, **options: Any) -> list[Axis]:
    """Height and width, or depth, height and width, from an op's options. A fault passes an `axis_type` of its own."""
    return [
        axis_type(size, taps, options[f"stride_{name}"], options.get(f"dilation_{name}_factor", 1), options["padding"])
        for name, size, taps in zip("dhw"[-len(sizes) :], sizes, kernel)
    ]


def windows(shape: Sequence[int], taps: Sequence[Taps]) -> Taps:
    """For each output pixel, the input pixels in its window. Pixels and taps are numbered in row-major order."""
    found: Taps = [[batch] for batch in range(shape[0])]
    for size, positions in zip(shape[1:-1], taps):
        found = [
            [None if outer is None or index is None else outer * size + index for outer in window for index in indices]
            for window in found
            for indices in positions
        ]
    return found
