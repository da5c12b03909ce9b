"""How a custom op is spelt in a model: by a name of its own, with its options in a flexbuffer."""

import re
import struct
from typing import Any

from flatbuffers import flexbuffers

from opgold.spec.loader import declarations_of, spec_files
from opgold.spec.program import Custom, Node

MAX_DECODED_BYTES = 16 << 10
"""Longer options are a compiled program or the like, and stay bytes."""


def custom_op_name(code: str) -> str:
    """What cases call the op: its code in upper case, with `_` for each character that an id cannot hold."""
    return re.sub(r"[^A-Z0-9]", "_", code.upper())


def custom_code(node: Node) -> str | None:
    """None for a builtin."""
    if node.custom:
        return node.custom.code
    return declarations_of(node.op).custom if node.op in spec_files() else None


def encode_custom_options(node: Node) -> bytes:
    if node.custom and node.custom.options is not None:
        return node.custom.options
    return bytes(flexbuffers.Dumps(node.attrs)) if node.attrs else b""


def decode_custom(code: str, options: bytes) -> tuple[str, dict[str, Any], Custom | None]:
    """A node's op, attrs and `custom`.

    Without a spec the op is `custom op <code>`, since a custom Sin is not the builtin SIN, and it keeps the bytes.
    """
    name, values = custom_op_name(code), _flat_map(options)
    if name not in spec_files() or declarations_of(name).custom != code or values is None:
        return f"custom op {code}", values or {}, Custom(code, options)
    # A kernel reads a missing key as its default, or else as 0.
    absent = {key: 0 if attr.default is None else attr.default for key, attr in declarations_of(name).attrs.items()}
    # The converter leaves its own notes among the options, under a leading underscore.
    return name, absent | {key: value for key, value in values.items() if not key.startswith("_")}, None


def is_flat_map(options: bytes) -> bool:
    return _flat_map(options) is not None


def _flat_map(options: bytes) -> dict[str, Any] | None:
    """Its entries that an attr can hold. None where the bytes are no flexbuffer map."""
    if not options:
        return {}
    if len(options) > MAX_DECODED_BYTES:
        return None
    try:
        entries = flexbuffers.GetRoot(options).AsMap
        values = {entries.Keys[at].AsKey: _attr(entries[at]) for at in range(len(entries))}
    except (struct.error, ArithmeticError, LookupError, TypeError, ValueError):
        return None
    return {key: value for key, value in values.items() if value is not None}


def _attr(entry: Any) -> Any:
    if entry.IsTypedVector or (entry.IsVector and not entry.IsMap):
        vector = entry.AsTypedVector if entry.IsTypedVector else entry.AsVector
        items = [vector[at] for at in range(min(len(vector), MAX_DECODED_BYTES))]
        return [item.Value for item in items] if all(item.IsInt or item.IsFloat for item in items) else None
    return entry.Value if entry.IsBool or entry.IsInt or entry.IsFloat or entry.IsString else None
