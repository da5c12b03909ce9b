"""TFLite's element types, keyed by their names in lower case."""

from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    import numpy as np


class ElementType(NamedTuple):
    family: Literal["float", "int", "bool", "complex", "string"]
    bits: int
    storage: str
    """The numpy dtype of its arrays. Types narrower than a byte take one each."""
    low: Any = 0
    high: Any = 0
    epsilon: float = 0.0
    tiny: float = 0.0
    """The smallest normal number."""

    @property
    def width(self) -> int:
        return max(1, self.bits // 8)


def _integer(bits: int, signed: bool) -> ElementType:
    low = -(1 << bits - 1) if signed else 0
    return ElementType("int", bits, f"{'' if signed else 'u'}int{max(bits, 8)}", low, low + (1 << bits) - 1)


def _floating(storage: str, bits: int, fraction_bits: int, top_exponent: int) -> ElementType:
    epsilon = 2.0**-fraction_bits
    high = (2 - epsilon) * 2.0**top_exponent
    return ElementType("float", bits, storage, -high, high, epsilon, 2.0 ** (1 - top_exponent))


TYPES: dict[str, ElementType] = {
    "float32": _floating("float32", 32, 23, 127),
    "float16": _floating("float16", 16, 10, 15),
    "bfloat16": _floating("bfloat16", 16, 7, 127),
    "float64": _floating("float64", 64, 52, 1023),
    **{f"int{bits}": _integer(bits, signed=True) for bits in (2, 4, 8, 16, 32, 64)},
    **{f"uint{bits}": _integer(bits, signed=False) for bits in (4, 8, 16, 32, 64)},
    "bool": ElementType("bool", 8, "bool", False, True),
    "complex64": _floating("complex64", 64, 23, 127)._replace(family="complex"),
    "complex128": _floating("complex128", 128, 52, 1023)._replace(family="complex"),
    "string": ElementType("string", 0, "object"),
}


@cache
def numpy_dtype(kind: str) -> "np.dtype[Any]":
    # numpy takes longer to import than the rest of a command's start-up, so only its users pay for it.
    import numpy as np

    if kind == "bfloat16":
        import ml_dtypes  # noqa: F401  # It gives numpy that name.
    return np.dtype(TYPES[kind].storage)
