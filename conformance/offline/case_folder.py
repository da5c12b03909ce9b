"""Writes one case as a folder of files."""

from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from opgold.spec.case import Case

from ..backends.description import describe
from .index import FORMAT

MODEL = "model.tflite"


def output_file(position: int) -> str:
    return f"output_{position}.bin"


def call_folder(home: Path, index: int) -> Path:
    return home / f"call_{index}" if index else home


def write_case(folder: Path, case: Case) -> None:
    """Only the id, which the golden reader has held to its pattern, and numbers go into a path."""
    home, calls = folder / case.id, case.calls
    for index, call in enumerate(calls):
        model = "../" * bool(index) + MODEL if case.model else None
        place = {"call_index": index, "call_count": len(calls)} if case.later_calls else {}
        _write_call(call_folder(home, index), case.during(call), {"model": model, **place})
    if case.model:
        (home / MODEL).write_bytes(case.model)


def _write_call(home: Path, case: Case, further: dict[str, Any]) -> None:
    home.mkdir()
    described: dict[str, Any] = {"format": FORMAT, **describe(case), **further}
    fed, constant = count(), count()
    for fields, tensor in zip(described["inputs"], case.inputs):
        if tensor:
            fields["file"] = f"constant_{next(constant)}.bin" if tensor.constant else f"input_{next(fed)}.bin"
            (home / fields["file"]).write_bytes(tensor.data or b"")
    for position, fields in enumerate(described["outputs"]):
        fields["file"] = output_file(position)
    (home / "case.json").write_bytes(msgspec.json.format(msgspec.json.encode(described), indent=1) + b"\n")
