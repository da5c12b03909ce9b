"""Goldens that last for one run, such as a model's layers. They go to disk as they come, with their bytes raw."""

from pathlib import Path

import msgspec

from opgold.spec.errors import InputError

from .format import Golden, Manifest
from .reader import Entry, GoldenSet


class Spool(GoldenSet):
    def __init__(self, folder: Path, revision: int = 1) -> None:
        self.folder, self.manifest = folder, Manifest(format=2, revision=revision, oracle="", files={})
        self._manifests = {folder: self.manifest}
        self.by_id: dict[str, Entry] = {}

    def add(self, golden: Golden) -> None:
        path = self.folder / "spool"
        try:
            with path.open("ab") as file:
                offset, length = file.tell(), file.write(msgspec.msgpack.encode(golden))
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
        entry = self.by_id[golden.id] = msgspec.convert(golden, Entry, from_attributes=True)
        entry.path, entry.offset, entry.length = str(path), offset, length

    @property
    def ops(self) -> list[str]:
        return sorted({entry.op for entry in self.by_id.values()})

    def entries(self, op: str) -> list[Entry]:
        return [entry for _, entry in sorted(self.by_id.items()) if entry.op == op]
