"""export.json: what an export holds, and what it was made from."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from opgold.goldens.atomic import write_atomically
from opgold.goldens.format import CaseId
from opgold.goldens.selection import Selection
from opgold.goldens.versioned import read_versioned
from opgold.spec.errors import InputError

FORMAT = 1
INDEX = "export.json"


class Firmware(msgspec.Struct):
    """What a C export has built in."""

    stamp: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{8}$")]
    """Random, and on each line of the log: the log of another export says nothing about this one."""
    profile: Literal["exact", "standard", "fp16"]
    rounding: Literal["double", "single", "micro"]
    left_out: list[CaseId]


class Index(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    goldens: str | None
    """Their folder, absolute or within the export, unless they are the shipped ones."""
    dialect: str
    selection: Selection
    cases: list[CaseId]
    """All that are to be run, in order."""
    controls: list[CaseId]
    """Those of them that are there only as an invalid case's control."""
    c: Firmware | None = None


def write_index(folder: Path, index: Index) -> None:
    write_atomically(folder / INDEX, msgspec.json.format(msgspec.json.encode(index), indent=1) + b"\n")


def read_index(folder: Path) -> Index:
    if not (folder / INDEX).is_file():
        raise InputError(f"{folder} is not a finished export: it has no {INDEX}")
    return read_versioned(folder / INDEX, Index, "export", FORMAT)
