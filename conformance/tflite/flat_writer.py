"""What the schema's generated code needs of `flatbuffers.Builder`. It gives the same bytes in a quarter of the time.

The library checks and converts each number in Python, which made a recipe's model cost more than running it.
A flatbuffer is written back to front, and an offset counts from its end.
"""

import struct
from collections.abc import Callable
from functools import cache
from typing import Any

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


class FlatWriter:
    def __init__(self) -> None:
        self._chunks: list[bytes | memoryview] = []
        self._fields: list[tuple[int, int]] = []
        self._vtables: dict[bytes, int] = {}
        self._size = self._table_end = self._length = 0
        self._alignment = 4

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
        data = text.encode() if isinstance(text, str) else text
        chunk = _UINT32(len(data)) + data + _PADDING[1 + -(self._size + len(data) + 1) % 4]
        self._chunks.append(chunk)
        self._size += len(chunk)
        return self._size

    def finish(self, root: int, identifier: bytes) -> bytes:
        self.Prep(self._alignment, 8)
        self._chunks.append(_UINT32(self._size + 8 - root) + identifier)
        return b"".join(reversed(self._chunks))
