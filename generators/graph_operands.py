"""The inputs and constants of a drawn program, and the draws that its YAML may call."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

import numpy as np
from msgspec.structs import replace

from opgold.spec.expression import Rejected
from opgold.spec.fill import ALL, Fill, filled
from opgold.spec.functions.basic import quant
from opgold.spec.operand import Operand, real_values
from opgold.spec.tensor import Array, Quant, Tensor

T = TypeVar("T")

MAX_ELEMENTS = 60_000
_TERMS = 10
"""About so many weights of a sum are not zero. An operand's error then grows little on its way to an output."""
_FLOAT_REACH = 63
_WEIGHT_REACH = 3
"""Small whole numbers on a binary grid, whose first sums are exact in any order."""
_SPREAD = 3
"""The standard deviation of a layer's sums: RELU6 then has something to clamp."""
_MAX_SCALES = 96
_SMALL_WIDTHS = (2, 3, 4, 4, 5, 6, 7, 8)
_REAL_WIDTHS = (16, 16, 24, 32, 32, 40, 48, 64, 19, 33)


class Value(Operand):
    """A tensor of the program, as expressions see it."""

    def __init__(self, tensor: Tensor) -> None:
        super().__init__(tensor)
        self.tensor, self.name = tensor, tensor.name


def int8_grid(reals: Array, stretch: float = 1) -> Quant | None:
    """As calibration gives it; None for zeros."""
    # To four digits, so that no library's last bit decides a stored scale.
    least, most = (float(f"{end * stretch:.4g}") for end in (reals.min(initial=0), reals.max(initial=0)))
    if not math.isfinite(most - least):
        raise Rejected("a value is not finite")
    return quant((most - least) / 255, -128 + round(-least * 255 / (most - least))) if most > least else None


class Operands:
    """A `compact` program has short axes, since its line must hold its answer."""

    def __init__(self, random: Random, dtype: str, real_size: bool, compact: bool) -> None:
        self.random, self.dtype, self.real_size, self.compact = random, dtype, real_size, compact
        self.given: dict[str, Value] = {}
        self.fills: dict[str, tuple[Quant | None, Fill]] = {}
        """With the quantization that a recipe stores."""
        self.grid: Quant | None = None
        """What new operands take, while a node is drawn whose operands must share one."""
        self.reusable: Sequence[Value] = ()

    def functions(self) -> dict[str, Callable[..., Any]]:
        draws: list[Callable[..., Any]] = [self.pick, self.chance, self.between, self.shuffled, self.long_axis]
        draws += [self.width, self.side, self.shape, self.refactored, self.calibrated, self.ints, self.number]
        draws += [self.fed, self.constant, self.other, self.weights, self.factor, self.bias, self.reseeded]
        draws += [self.rescaled]
        return {draw.__name__: draw for draw in draws}

    def pick(self, choices: Sequence[T]) -> T:
        if not choices:
            raise Rejected("the shape does not suit a node")
        return self.random.choice(choices)

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.random.sample(items, len(items))

    def long_axis(self, x: Value) -> int:
        return self.pick([axis for axis, length in enumerate(x.shape) if length > 1])

    def width(self) -> int:
        """A number of channels."""
        return self.pick(_REAL_WIDTHS[: 4 if self.compact else None] if self.real_size else _SMALL_WIDTHS)

    def side(self) -> int:
        return self.between(2, 4) if self.compact else self.between(4, 9) if self.real_size else self.between(3, 6)

    def shape(self, rank: int) -> list[int]:
        batch = [self.pick([1, 1, 1, 2])] * (rank > 2)
        return [*batch, *(self.side() for _ in range(rank - 1 - len(batch))), self.width()]

    def refactored(self, shape: Sequence[int], rank: int) -> list[int]:
        """Another shape of as many elements, often with the same channels."""
        dims = [1] * (rank - 1) + [shape[-1] if shape and self.chance(0.5) else 1]
        left = math.prod(shape) // dims[-1]
        for prime in range(2, left + 1):
            while left % prime == 0:
                left //= prime
                dims[self.between(int(rank > 2), rank - 1 - (dims[-1] in shape[-1:] and dims[-1] > 1))] *= prime
        return dims

    def calibrated(self, x: Value, stretch: float) -> Quant:
        return int8_grid(real_values(x.tensor), stretch) or quant(1)

    def ints(self, values: Any) -> Value:
        """Equal ones are one tensor, as a converter leaves them."""
        tensor = Tensor("", "INT32", (), None, True).holding(values)
        same = (value for value in self.given.values() if replace(value.tensor, name="") == tensor)
        return next(same, None) or self._add(tensor, "i")

    def number(self, real: float, shape: Sequence[int] = ()) -> Value:
        if self.dtype != "int8":
            return self._add(Tensor("", self.dtype.upper(), (), None, True).holding(np.full(shape, real)), "k")
        grid = self.grid or int8_grid(np.array([real])) or quant(1)
        code = min(max(round(real / grid.scales[0]) + grid.zero_points[0], -128), 127)
        return self._add(Tensor("", "INT8", (), grid, True).holding(np.full(shape, code)), "k")

    def fed(
        self, shape: Sequence[int], span: float = 8, positive: bool = False, like: Value | None = None, type: str = ""
    ) -> Value:
        """An input of the program, with numbers up to about `span`."""
        return self._data(self._blank(shape, type, False), span, positive, like.quant if like else self.grid)

    def constant(self, shape: Sequence[int], span: float = 8, positive: bool = False, type: str = "") -> Value:
        return self._data(self._blank(shape, type, True), span, positive, self.grid)

    def other(self, shape: Sequence[int], positive: bool = False) -> Value:
        """A run-time tensor: a new input, or in a program that grows freely, often one that exists."""
        fitting = [value for value in self.reusable if value.shape == shape and not positive]
        return self.pick(fitting) if fitting and self.chance(0.8) else self.fed(shape, self.pick([2, 4, 8]), positive)

    def weights(self, x: Value, shape: Sequence[int], axis: int, per_channel: bool = True) -> Value:
        """With the output channels along `axis`."""
        spread = per_channel and 1 < shape[axis] <= _MAX_SCALES and self.chance(0.85)
        terms = math.prod(shape) // shape[axis]
        return self._multiplier(x, self._blank(shape, "", True), terms, 0, axis if spread else None)

    def factor(self, x: Value, shape: Sequence[int], terms: int, constant: bool, symmetric: bool = False) -> Value:
        """The other side of a matrix product."""
        zero_point = 0 if constant or symmetric else self.between(-20, 20)
        return self._multiplier(x, self._blank(shape, "", constant), terms, zero_point, None)

    def bias(self, x: Value, weights: Value, channels: int) -> Value:
        if not (x.quant and weights.quant):
            return self._filled(self._blank([channels], "", True), Fill(self._seed(), -16, 16, exponent=-3), "b")
        stored, own = self.fills[weights.name]
        assert stored is not None
        grid = quant(x.quant.scales[0] * stored.scales[0])
        reach = min(math.ceil(2 / grid.scales[0]), 1 << 24)
        # The weights' seed spreads its scale over the channels as it does theirs.
        fill = Fill(own.seed if own.per_channel else self._seed(), -reach, reach, per_channel=own.per_channel)
        return self._filled(replace(self._blank([channels], "int32", True), quant=grid), fill, "b")

    def reseeded(self, weights: Value) -> Value:
        """Other weights with the same scales."""
        stored, fill = self.fills[weights.name]
        other = replace(fill, pattern="peaked") if fill.per_channel else replace(fill, seed=self._seed())
        return self._filled(replace(weights.tensor, quant=stored), other, "w")

    def rescaled(self, constant: Value, factor: float) -> Value:
        """The same codes under another scale. A model stores them once."""
        stored, fill = self.fills[constant.name]
        assert stored is not None
        grid = quant(stored.scales[0] * factor, stored.zero_points[0], stored.axis)
        return self._filled(replace(constant.tensor, quant=grid), fill, "w")

    def _blank(self, shape: Sequence[int], kind: str, constant: bool) -> Tensor:
        if not 0 < math.prod(shape) <= MAX_ELEMENTS:
            raise Rejected("an operand is empty or too large")
        return Tensor("", (kind or self.dtype).upper(), tuple(shape), None, constant)

    def _data(self, blank: Tensor, span: float, positive: bool, grid: Quant | None) -> Value:
        prefix = "k" if blank.constant else "x"
        if blank.element.epsilon:
            low = _FLOAT_REACH // 4 if positive else -_FLOAT_REACH
            fill = Fill(self._seed(), low, _FLOAT_REACH, exponent=round(math.log2(span / _FLOAT_REACH)))
            return self._filled(blank, fill, prefix)
        rectified = not blank.constant and self.chance(0.15)
        scale = span * self.random.uniform(0.7, 1.1) / (255 if rectified else 128)
        least = int(blank.element.low)
        grid = grid or quant(scale, least + (0 if rectified else 128 + self.between(-40, 40)))
        return self._filled(replace(blank, quant=grid), Fill(self._seed(), least + blank.constant, least + 255), prefix)

    def _multiplier(self, x: Value, blank: Tensor, terms: int, zero_point: int, axis: int | None) -> Value:
        sample = real_values(x.tensor).ravel()[:4096]
        size = math.sqrt(math.fsum(sample * sample) / len(sample)) or 1
        largest = float(f"{_SPREAD * math.sqrt(3 / min(terms, _TERMS)) / size:.3g}")
        kept, prefix = min(ALL, ALL * _TERMS // terms), "w" if blank.constant else "x"
        if blank.element.epsilon:
            exponent = round(math.log2(largest / _WEIGHT_REACH))
            return self._filled(
                blank, Fill(self._seed(), -_WEIGHT_REACH, _WEIGHT_REACH, "uniform", kept, exponent), prefix
            )
        fill = Fill(self._seed(), -127, 127, kept=kept, per_channel=axis is not None)
        return self._filled(replace(blank, quant=quant(largest / 127, zero_point, axis or 0)), fill, prefix)

    def _seed(self) -> int:
        return self.random.getrandbits(20) * 2

    def _filled(self, blank: Tensor, fill: Fill, prefix: str) -> Value:
        value = self._add(filled(blank, fill, ()), prefix)
        self.fills[value.name] = blank.quant, fill
        return value

    def _add(self, tensor: Tensor, prefix: str) -> Value:
        name = f"{prefix}{len(self.given)}"
        self.given[name] = Value(replace(tensor, name=name))
        return self.given[name]
