"""The reference's own tensor: a shape and a flat list."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

Shape: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Quant:
    """real = scale × (code − zero point), with one pair for the tensor or one per index along `axis`."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int = 0


@dataclass(frozen=True)
class Blocks:
    """real = scale × code, with a scale for each `size` elements in row-major order."""

    size: int
    scales: tuple[float, ...]


class NaN(float):
    """A NaN that remembers its bits, which a Python float would not. Moving the object moves them."""

    bits: int


@dataclass(frozen=True)
class Tensor:
    """`values` is row-major. Floats are float64: they are rounded to `type` once, after the op.

    An op's `out` is a Tensor without values: it gives the type and quantization to produce.
    """

    type: str
    shape: Shape
    values: list[Any]
    quant: Quant | None = None
    blocks: Blocks | None = None

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def item(self) -> Any:
        return self.values[0]

    @property
    def is_float(self) -> bool:
        return "float" in self.type

    @property
    def scale(self) -> float:
        return self.quant.scales[0] if self.quant else 1.0

    @property
    def zero_point(self) -> int:
        return self.quant.zero_points[0] if self.quant else 0

    @property
    def zero(self) -> Any:
        """The element whose bytes are all zero."""
        return b"" if self.type == "string" else 0

    def like(self, shape: Sequence[int], values: Iterable[Any]) -> "Tensor":
        """A tensor of the same type and quantization."""
        return Tensor(self.type, tuple(shape), list(values), self.quant, self.blocks)

    def with_values(self, values: Iterable[Any]) -> "Tensor":
        return self.like(self.shape, values)

    def rows(self) -> list[list[Any]]:
        """The runs along the last axis."""
        length = self.shape[-1]
        return [self.values[row * length : (row + 1) * length] for row in range(math.prod(self.shape[:-1]))]
