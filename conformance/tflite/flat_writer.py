"""Writes the bytes that `flatbuffers.Builder` does, a table at a time. The schema's generated code can use it too.

The library checks and converts each number in Python, so that a recipe's model would cost more than running it.
A flatbuffer is written back to front, and an offset counts from its end.
"""

import struct
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from opgold.spec.tensor import Array

_UINT32, _INT32 = struct.Struct("<I").pack, struct.Struct("<i").pack
_PADDING = [bytes(count) for count in range(16)]


def _element(code: str) -> Callable[["FlatWriter", Any], None]:
    """`StartVector` has aligned it."""
    pack, width = struct.Struct(f"<{code}").pack, struct.calcsize(code)

    def prepend(self: "FlatWriter", value: Any) -> None:
        self._chunks.append(pack(value))
        self._size += width

    return prepend


def _field(code: str) -> Callable[["FlatWriter", int, Any, Any], None]:
    pack, width = struct.Struct(f"<{code}").pack, struct.calcsize(code)

    def prepend(self: "FlatWriter", slot: int, value: Any, default: Any) -> None:
        if value != default:
            padding = -self._size % width
            self._chunks.append(pack(value) + _PADDING[padding])
            self._size += width + padding
            self._fields.append((slot, self._size - self._table_end))
            if width > self._alignment:
                self._alignment = width

    return prepend


@cache
def _vtable(fields: tuple[tuple[int, int], ...], size: int) -> bytes:
    """`fields` has each one's slot and its distance from the table's end."""
    places = dict(fields)
    starts = [size - places.get(slot, size) for slot in range(max(places, default=-1) + 1)]
    return struct.pack(f"<{len(starts) + 2}H", 2 * len(starts) + 4, size, *starts)


class _Layout(NamedTuple):
    pack: Callable[..., bytes]
    fields: list[tuple[int, int]]
    """Front to back: each one's slot and, for a reference, its distance from the table's end."""
    size: int
    vtable: bytes


@cache
def _layout(slots: str, given: tuple[bool, ...], start: int) -> _Layout:
    """`start` is the size so far, modulo 4."""
    size, codes, ends = 0, "", []
    for slot, code in enumerate(slots):
        if given[slot]:
            width = struct.calcsize(code := code.replace("*", "I"))
            padding = -(start + size) % width
            size, codes = size + width + padding, f"{code}{padding}x{codes}"
            ends.append((slot, size))
    padding = -(start + size) % 4
    fields = [(slot, end * (slots[slot] == "*")) for slot, end in reversed(ends)]
    size += 4 + padding
    return _Layout(struct.Struct(f"<i{padding}x{codes}").pack, fields, size, _vtable(tuple(ends), size))


@lru_cache(1024)
def _vector(code: str, count: int, start: int) -> Callable[..., bytes]:
    return struct.Struct(f"<I{count}{code}{-start % 4}x").pack


@lru_cache(1024)
def _string(text: str | bytes, start: int) -> bytes:
    data = text.encode() if isinstance(text, str) else text
    return _UINT32(len(data)) + data + _PADDING[1 + -(start + len(data) + 1) % 4]


class FlatWriter:
    def __init__(self) -> None:
        self._chunks: list[bytes | memoryview] = []
        self._fields: list[tuple[int, int]] = []
        self._vtables: dict[bytes, int] = {}
        self._size = self._table_end = self._length = 0
        self._alignment = 4

    def table(self, slots: str, *values: Any) -> int:
        """`slots` has each field's struct code, or `*` for a reference. A value of 0 or None is left out."""
        end = self._size
        pack, fields, size, vtable = _layout(slots, tuple(map(bool, values)), end % 4)
        numbers = []
        for slot, away in fields:
            numbers.append(end + away - values[slot] if away else values[slot])
        self._size = table = end + size
        if earlier := self._vtables.get(vtable):
            self._chunks.append(pack(earlier - table, *numbers))
        else:
            self._chunks.append(vtable + pack(len(vtable), *numbers))
            self._vtables[vtable] = self._size = table + len(vtable)
        return table

    def numbers(self, code: str, values: Sequence[float]) -> int:
        """A vector of a type of 32 or 64 bits."""
        if code == "q":
            self.Prep(8, 0)
        chunk = _vector(code, count := len(values), self._size % 4)(count, *values)
        self._chunks.append(chunk)
        self._size += len(chunk)
        return self._size

    def references(self, tables: Sequence[int]) -> int:
        first = self._size + -self._size % 4 + 4 * len(tables)
        return self.numbers("I", [first - 4 * at - table for at, table in enumerate(tables)])

    def data(self, data: bytes, alignment: int = 4) -> int:
        self.Prep(alignment, len(data))
        self._chunks += data, _UINT32(len(data))
        self._size += len(data) + 4
        return self._size

    PrependBool, PrependUint8, PrependUint16, PrependUint32 = map(_element, "?BHI")
    PrependInt32, PrependInt64, PrependFloat32 = map(_element, "iqf")
    PrependBoolSlot, PrependUint8Slot, PrependUint32Slot, PrependUint64Slot = map(_field, "?BIQ")
    PrependInt8Slot, PrependInt32Slot, PrependInt64Slot, PrependFloat32Slot = map(_field, "biqf")

    def Prep(self, alignment: int, following: int) -> None:
        """Pads so that it is aligned after so many more bytes."""
        if alignment > self._alignment:
            self._alignment = alignment
        if padding := -(self._size + following) % alignment:
            self._chunks.append(_PADDING[padding])
            self._size += padding

    def PrependUOffsetTRelative(self, offset: int) -> None:
        self._size += 4
        self._chunks.append(_UINT32(self._size - offset))

    def PrependUOffsetTRelativeSlot(self, slot: int, offset: int, default: int) -> None:
        if offset != default:
            padding = -self._size % 4
            self._size += 4 + padding
            self._chunks.append(_UINT32(self._size - offset) + _PADDING[padding])
            self._fields.append((slot, self._size - self._table_end))

    def StartObject(self, slots: int) -> None:
        self._fields, self._table_end = [], self._size

    def EndObject(self) -> int:
        padding = -self._size % 4
        self._size = table = self._size + 4 + padding
        vtable = _vtable(tuple(self._fields), table - self._table_end)
        if earlier := self._vtables.get(vtable):
            self._chunks.append(_INT32(earlier - table) + _PADDING[padding])
        else:
            self._chunks.append(vtable + _INT32(len(vtable)) + _PADDING[padding])
            self._vtables[vtable] = self._size = table + len(vtable)
        return table

    def StartVector(self, width: int, length: int, alignment: int) -> None:
        self._length = length
        self.Prep(max(alignment, 4), width * length)

    def EndVector(self) -> int:
        self._chunks.append(_UINT32(self._length))
        self._size += 4
        return self._size

    def CreateNumpyVector(self, array: Array) -> int:
        self.StartVector(array.itemsize, array.size, array.dtype.alignment)
        self._chunks.append(array.data)
        self._size += array.nbytes
        return self.EndVector()

    def CreateString(self, text: str | bytes) -> int:
        self._chunks.append(chunk := _string(text, self._size % 4))
        self._size += len(chunk)
        return self._size

    def finish(self, root: int, identifier: bytes) -> bytes:
        self.Prep(self._alignment, 8)
        self._chunks.append(_UINT32(self._size + 8 - root) + identifier)
        return b"".join(reversed(self._chunks))
