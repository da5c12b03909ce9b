"""A tensor as goldens store it and backends see it."""

import math
import struct
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import msgspec

from .encoding import Blockwise, Encoding, Sparse, Storage
from .encoding import Quant as Quant
from .types import TYPES, ElementType, numpy_dtype

if TYPE_CHECKING:
    import numpy as np

Array: TypeAlias = "np.ndarray[Any, Any]"

MAX_RANK = 16
MAX_ELEMENTS = 1 << 26

_WIDTHS = {kind.upper(): element.width for kind, element in TYPES.items()}
_STORED: dict[type, Encoding] = {Blockwise: "blockwise", Sparse: "sparse"}


class Tensor(msgspec.Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """`type` is TFLite's name, such as FLOAT32. `data` is little-endian and row-major; strings have TFLite's layout."""

    name: str
    type: str
    shape: tuple[Annotated[int, msgspec.Meta(ge=0, le=MAX_ELEMENTS)], ...]
    quant: Quant | None = None
    constant: bool = False
    data: bytes | None = None
    storage: Storage | None = None

    @property
    def encoding(self) -> Encoding:
        if self.storage:
            return _STORED.get(type(self.storage), "unknown")
        return "plain" if not self.quant else "per_channel" if len(self.quant.scales) > 1 else "per_tensor"

    @property
    def kind(self) -> str:
        """The type as specs write it."""
        return self.type.lower()

    @property
    def element(self) -> ElementType:
        return TYPES[self.type.lower()]

    @property
    def dtype(self) -> "np.dtype[Any]":
        return numpy_dtype(self.type.lower())

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @cached_property
    def array(self) -> Array:
        """A writable copy of the values that lives as long as the tensor."""
        return self.view().copy()

    def view(self) -> Array:
        """The stored values, whatever a backend has done to `array`. Not for writing."""
        import numpy as np

        if self.data is None:
            raise AttributeError(f"{self.name} describes an output and has no values")
        if self.type == "STRING":
            return np.array(unpack_strings(self.data), dtype=object).reshape(self.shape)
        return np.frombuffer(self.data, self.dtype).reshape(self.shape)

    def holding(self, values: Any) -> "Tensor":
        """This tensor with other values, and their shape."""
        import numpy as np

        with np.errstate(over="ignore", invalid="ignore"):
            array = np.asarray(values, self.dtype)
        if self.type == "STRING":
            data = pack_strings(text.encode() if isinstance(text, str) else text for text in array.flat)
        else:
            data = array.tobytes()
        return Tensor(self.name, self.type, array.shape, self.quant, self.constant, data, self.storage)

    def at_rest(self) -> "Tensor":
        """With the value that TFLite starts a variable with: zero bytes, but for int8, which takes its zero point."""
        import numpy as np

        return self.holding(np.full(self.shape, self.quant.zero_points[0] if self.quant and self.type == "INT8" else 0))

    def described(self) -> "Tensor":
        return Tensor(self.name, self.type, self.shape, self.quant, self.constant, None, self.storage)

    def validate(self) -> None:
        """Raises ValueError where the fields contradict each other or pass a limit."""
        width, size = _WIDTHS.get(self.type), math.prod(self.shape)
        if width is None:
            raise ValueError(f"{self.name} has the unknown type {self.type!r}")
        if len(self.shape) > MAX_RANK or (size or math.prod(filter(None, self.shape))) > MAX_ELEMENTS:
            raise ValueError(f"{self.name} is past the limit of rank {MAX_RANK} and {MAX_ELEMENTS:,} elements")
        if self.storage and self.encoding == "unknown":
            raise ValueError(f"{self.name} has an encoding that opgold does not know")
        if isinstance(self.storage, Blockwise) and len(self.storage.scales) * self.storage.block_size != 2 * size:
            raise ValueError(f"{self.name} does not have one float16 scale per block")
        if self.data is None:
            return
        held = len(unpack_strings(self.data)) if self.type == "STRING" else len(self.data) / width
        if held != size:
            raise ValueError(f"{self.name} holds {held:g} elements, but its shape is {list(self.shape)}")


def pack_strings(strings: Iterable[bytes]) -> bytes:
    """TFLite's layout: an int32 count, count + 1 int32 offsets from the start, then the bytes."""
    items = list(strings)
    offsets = accumulate(map(len, items), initial=4 * (len(items) + 2))
    return struct.pack(f"<{len(items) + 2}i", len(items), *offsets) + b"".join(items)


def unpack_strings(data: bytes) -> list[bytes]:
    count = int.from_bytes(data[:4], "little")
    header = 4 * (count + 2)
    if header > len(data):
        raise ValueError("the string data is shorter than its table of offsets")
    offsets = struct.unpack_from(f"<{count + 1}i", data, 4)
    if offsets[0] != header or offsets[-1] != len(data) or any(start > end for start, end in pairwise(offsets)):
        raise ValueError("the string offsets do not match the data")
    return [data[start:end] for start, end in pairwise(offsets)]
