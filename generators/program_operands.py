"""The feeds and constants of a traced program, in any type."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from flatbuffers import flexbuffers
from msgspec.structs import replace

from opgold.spec.fill import Fill
from opgold.spec.functions.basic import quant
from opgold.spec.program_ops import RESOURCE
from opgold.spec.tensor import Quant, Tensor

from .graph_operands import Operands, Value

_QUANTIZED = ("int8", "uint8", "int16")
_LETTERS = b"etaoinshrdlu"
_SMALL, _MOST_LISTED = 63, 64


class Handle(Value):
    """It has no elements."""

    def __init__(self, shape: Sequence[int]) -> None:
        self.tensor, self.name = Tensor("", RESOURCE, tuple(shape)), ""
        self.shape, self.type, self.quant, self.constant = list(shape), self.tensor.kind, None, False


class ProgramOperands(Operands):
    def functions(self) -> dict[str, Callable[..., Any]]:
        own: list[Callable[..., Any]] = [self.data, self.listed, self.words, flexbuffer]
        return super().functions() | {each.__name__: each for each in own} | {"handle": Handle}

    @cached_property
    def shared_grid(self) -> Quant:
        """What a loop or a variable carries keeps its quantization."""
        zero_point = {"int8": self.between(-40, 40), "uint8": self.between(90, 160)}.get(self.dtype, 0)
        return quant(self.random.uniform(6, 9) / (32768 if self.dtype == "int16" else 128), zero_point)

    def data(
        self,
        shape: Sequence[int],
        constant: bool = False,
        low: int = -_SMALL,
        high: int = _SMALL,
        precise: bool = False,
    ) -> Value:
        """Whole numbers, or in floats eighths, whose sums are exact. `precise` ones and codes use all their bits."""
        blank, prefix = self._blank(shape, "", constant), "k" if constant else "x"
        element = blank.element
        if self.dtype == "string":
            return self._add(replace(blank.holding(self.words(blank.size)), shape=blank.shape), prefix)
        if precise and element.bits == 64 and blank.size <= _MOST_LISTED:
            # A fill has 32 bits.
            numbers = [self.random.getrandbits(53) - (1 << 52) for _ in range(blank.size)]
            values = [number / (1 << 49) if element.epsilon else number * 1021 for number in numbers]
            return self._add(replace(blank.holding(values), shape=blank.shape), prefix)
        exponent = -3 if element.epsilon else 0
        if precise and element.epsilon:
            digits = min(round(1 / element.epsilon).bit_length(), 30)
            low, high, exponent = -(1 << digits), 1 << digits, 3 - digits
        elif precise or (element.bits <= 16 and not element.epsilon):
            low, high = max(int(element.low), -(1 << 31)), min(int(element.high), (1 << 31) - 1)
        grid = self.shared_grid if self.dtype in _QUANTIZED else None
        return self._filled(replace(blank, quant=grid), Fill(self._seed(), low, high, exponent=exponent), prefix)

    def listed(self, values: Any, type: str = "", constant: bool = False, shape: Sequence[int] | None = None) -> Value:
        """A tensor of just these values."""
        grid = self.shared_grid if (type or self.dtype) in _QUANTIZED else None
        tensor = Tensor("", (type or self.dtype).upper(), (), grid, constant).holding(values)
        return self._add(tensor if shape is None else replace(tensor, shape=tuple(shape)), "k" if constant else "x")

    def words(self, count: int) -> list[bytes]:
        """Distinct, and of several lengths."""
        found: dict[bytes, None] = {}
        while len(found) < count:
            found[bytes(self.random.choices(_LETTERS, k=self.between(1, 6)))] = None
        return list(found)


def flexbuffer(**entries: Any) -> list[int]:
    """The bytes of a map, without the entries that are None."""
    return list(flexbuffers.Dumps({name: value for name, value in entries.items() if value is not None}))
