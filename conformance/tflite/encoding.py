"""How options and narrow integers are spelt in a flatbuffer."""

from functools import cache
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from opgold.spec.errors import SpecError, suggestion
from opgold.spec.schema import Spec
from opgold.spec.tensor import Tensor
from opgold.spec.types import TYPES


@cache
def enum_names(enum: str) -> dict[int, str]:
    return {value: name for name, value in vars(getattr(schema, enum)).items() if not name.startswith("_")}


def _field(attr: str) -> str:
    first, *rest = attr.split("_")
    return first + "".join(word.capitalize() for word in rest)


def blank_options(spec: Spec) -> Any:
    if not hasattr(schema, f"{spec.options}T"):
        tables = [*enum_names("BuiltinOptions").values(), *enum_names("BuiltinOptions2").values()]
        raise SpecError(
            f"{spec.op}: options: TFLite has no table {spec.options}{suggestion(str(spec.options), tables)}"
        )
    return getattr(schema, f"{spec.options}T")()


def encode_options(spec: Spec, attrs: dict[str, Any]) -> Any:
    options = blank_options(spec)
    for name, attr in spec.attrs.items():
        if not hasattr(options, _field(name)):
            raise SpecError(f"{spec.op}: attrs.{name}: {spec.options} has no such field")
        value = attrs[name]
        if attr.enum:
            if value not in enum_names(attr.enum).values():
                raise SpecError(f"{spec.op}: attrs.{name}: {value!r} is not a value of {attr.enum}")
            value = getattr(getattr(schema, attr.enum), value)
        setattr(options, _field(name), value)
    return options


def decode_options(spec: Spec, options: Any) -> dict[str, Any]:
    if not spec.attrs:
        return {}
    if type(options).__name__ != f"{spec.options}T":
        options = blank_options(spec)
    attrs: dict[str, Any] = {}
    for name, attr in spec.attrs.items():
        value = getattr(options, _field(name))
        if attr.enum:
            attrs[name] = enum_names(attr.enum)[value]
        else:
            attrs[name] = [] if value is None else np.asarray(value).tolist()
    return attrs


def packed(tensor: Tensor) -> bytes:
    """A model's buffer. Types narrower than a byte share one, the first element in the lowest bits."""
    bits = tensor.element.bits
    if bits not in (2, 4):
        return tensor.data or b""
    codes = np.frombuffer(tensor.data or b"", np.uint8)
    return np.packbits(
        np.unpackbits(codes[:, None], axis=1, count=bits, bitorder="little"), bitorder="little"
    ).tobytes()


def unpacked(buffer: bytes, kind: str, count: int) -> bytes:
    element = TYPES[kind]
    if element.bits not in (2, 4):
        return buffer
    bits = np.unpackbits(np.frombuffer(buffer, np.uint8), bitorder="little")[: count * element.bits]
    codes = np.packbits(bits.reshape(-1, element.bits), axis=1, bitorder="little").astype(np.int8)
    return bytes(np.where(codes > element.high, codes - (1 << element.bits), codes).astype(np.int8).tobytes())
