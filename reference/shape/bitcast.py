"""BITCAST."""

import math
import struct
from typing import Any

from ..registry import op
from ..tensor import NaN, Tensor

_FLOAT_FORMATS = {"float16": "<e", "bfloat16": "<f", "float32": "<f", "float64": "<d"}
_COMPLEX_PARTS = {"complex64": "float32", "complex128": "float64"}


@op("BITCAST")
def bitcast(x: Tensor, *, out: Tensor) -> Tensor:
    """The same little-endian bytes as another type. A last axis appears to narrow, and disappears to widen."""
    before, after = width_of(x.type), width_of(out.type)
    data = b"".join(to_bytes(value, x.type) for value in x.values)
    shape = x.shape if before == after else (*x.shape, before // after) if before > after else x.shape[:-1]
    return out.like(shape, [from_bytes(data[at : at + after], out.type) for at in range(0, len(data), after)])


def width_of(kind: str) -> int:
    return 1 if kind == "bool" else int("".join(filter(str.isdigit, kind))) // 8


def to_bytes(value: Any, kind: str) -> bytes:
    if part := _COMPLEX_PARTS.get(kind):
        return to_bytes(value.real, part) + to_bytes(value.imag, part)
    if isinstance(value, NaN):
        return value.bits.to_bytes(width_of(kind), "little")
    if kind in _FLOAT_FORMATS:
        # A bfloat16 is the upper half of a float32.
        return struct.pack(_FLOAT_FORMATS[kind], value)[-width_of(kind) :]
    return int(value).to_bytes(width_of(kind), "little", signed=kind.startswith("int"))


def from_bytes(data: bytes, kind: str) -> Any:
    if part := _COMPLEX_PARTS.get(kind):
        return complex(from_bytes(data[: len(data) // 2], part), from_bytes(data[len(data) // 2 :], part))
    if kind not in _FLOAT_FORMATS:
        return int.from_bytes(data, "little", signed=kind.startswith("int"))
    (value,) = struct.unpack(_FLOAT_FORMATS[kind], b"\0\0" + data if kind == "bfloat16" else data)
    if math.isnan(value):
        value = NaN(value)
        value.bits = int.from_bytes(data, "little")
    return value
