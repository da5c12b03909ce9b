"""Reads a JSON file that carries a format version: a manifest, a report or an export's index."""

from pathlib import Path
from typing import TypeVar

import msgspec

from opgold.spec.errors import InputError

T = TypeVar("T")

MAX_BYTES = 512 << 20


class _Versioned(msgspec.Struct):
    format: object


def read_versioned(path: Path, shape: type[T], what: str, supported: int) -> T:
    """The version is read first, so that a later format is not taken for damage."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        text = path.read_text(encoding="utf-8-sig")
        if (version := msgspec.json.decode(text, type=_Versioned).format) != supported:
            line = text[: text.find('"format"')].count("\n") + 1
            raise InputError(f"{path}, line {line}: unknown {what} format {version!r}; this opgold reads {supported}")
        return msgspec.json.decode(text, type=shape)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"{path} is damaged, or is no {what} file: {error}") from None
