"""export.json: what an export holds, and what it was made from."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from opgold.goldens.atomic import write_atomically
from opgold.goldens.format import CaseId
from opgold.goldens.selection import Selection
from opgold.spec.errors import InputError

FORMAT = 1
INDEX = "export.json"
MAX_BYTES = 64 << 20


class Firmware(msgspec.Struct):
    """What a C export has built in."""

    stamp: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{8}$")]
    """Random, and on each line of the log: the log of another export says nothing about this one."""
    profile: Literal["exact", "standard", "fp16"]
    rounding: Literal["double", "single"]
    left_out: list[CaseId]


class Index(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    goldens: str | None
    """Their folder, unless they are the shipped ones."""
    dialect: str
    selection: Selection
    cases: list[CaseId]
    """All that are to be run, in order."""
    controls: list[CaseId]
    """Those of them that are there only as an invalid case's control."""
    c: Firmware | None = None


class _Versioned(msgspec.Struct):
    format: object


def write_index(folder: Path, index: Index) -> None:
    write_atomically(folder / INDEX, msgspec.json.format(msgspec.json.encode(index), indent=1) + b"\n")


def read_index(folder: Path) -> Index:
    path = folder / INDEX
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        text = path.read_text(encoding="utf-8-sig")
        if (version := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            raise InputError(f"{path}: unknown export format {version!r}; this opgold reads format {FORMAT}")
        return msgspec.json.decode(text, type=Index)
    except OSError as error:
        raise InputError(f"{folder} is not a finished export: {INDEX}: {error.strerror}") from None
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"{path} is damaged: {error}") from None
