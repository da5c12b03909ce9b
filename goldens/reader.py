"""Reads a folder of goldens, and refuses a damaged one by name and line."""

import hashlib
import os
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from opgold.spec.errors import InputError

from .format import FOLDERS, MANIFEST, CaseId, FileEntry, Golden, Invalid, Manifest, OpName, Tier
from .versioned import read_versioned

SHIPPED = Path(__file__).parent
MAX_LINE_BYTES = 256 << 20
CRC_KEY = b',"crc32":"'

_SHIPPED_PREFIX = f"{SHIPPED}{os.sep}"
_BOM = b"\xef\xbb\xbf"


class _Recipe(msgspec.Struct, gc=False):
    size: int
    ordinary: bool


class Entry(msgspec.Struct, gc=False):
    """What selects a golden, and where its line lies. The tensors stay on disk."""

    id: CaseId
    op: OpName
    dtype: str
    tier: Tier
    dialects: tuple[str, ...]
    revision: int
    origin: str
    invalid: Invalid | None = None
    dissent: dict[str, str] | None = None
    divergences: tuple[str, ...] = ()
    recipe: _Recipe | None = None
    path: str = ""
    line: int = 0
    offset: int = 0
    length: int = 0

    @property
    def size(self) -> int:
        """About the bytes that it takes in full."""
        return self.length + (self.recipe.size if self.recipe else 0)

    def load(self) -> Golden:
        """As it is stored: a recipe has no values yet."""
        return load_golden(self.path, self.line, self.offset, self.length)


_entry_decoder = msgspec.json.Decoder(Entry)
_line_decoder = msgspec.json.Decoder(Golden)
_spool_decoder = msgspec.msgpack.Decoder(Golden)


def load_golden(path: str, line: int, offset: int, length: int) -> Golden:
    """Line 0 is no line, but a record of a spool."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return decode_golden(os.pread(descriptor, length, offset), path, line)
    finally:
        os.close(descriptor)


def decode_golden(text: bytes, path: str, line: int) -> Golden:
    try:
        golden = (_line_decoder if line else _spool_decoder).decode(text)
        # The shipped ones have matched their hashes, and `generate --check` has made each anew.
        if not path.startswith(_SHIPPED_PREFIX):
            golden.validate()
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"{path}, line {line}: damaged golden: {error}") from None
    return golden


def read_manifest(folder: Path, version: int = 1) -> Manifest:
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not a folder of goldens: it has no {MANIFEST}")
    return read_versioned(folder / MANIFEST, Manifest, "golden", version)


class GoldenSet:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self._manifests = {folder: self.manifest}
        if (later := folder / FOLDERS[2]).exists():
            self._manifests[later] = read_manifest(later, 2)

    @property
    def revision(self) -> int:
        return max(manifest.revision for manifest in self._manifests.values())

    @cached_property
    def _files(self) -> dict[str, dict[Path, FileEntry]]:
        files: dict[str, dict[Path, FileEntry]] = {}
        for folder, manifest in self._manifests.items():
            for name, recorded in manifest.files.items():
                # A first write that was cut short leaves an entry without a file.
                if recorded.replaces != "" or (folder / name).exists():
                    files.setdefault(name, {})[folder / name] = recorded
        return {name.removesuffix(".jsonl").upper(): files[name] for name in sorted(files)}

    @property
    def ops(self) -> list[str]:
        return list(self._files)

    def scarce(self, op: str) -> list[str]:
        return [pair for recorded in self._files[op].values() for pair in recorded.scarce]

    def entries(self, op: str) -> list[Entry]:
        """The op's goldens, format by format in file order, once each file has matched its manifest."""
        # While a case moves to a later format, it is in both files.
        entries = {e.id: e for path, recorded in self._files[op].items() for e in _entries(op, path, recorded)}
        for entry in entries.values():
            if entry.invalid and (entry.invalid.control not in entries or entries[entry.invalid.control].invalid):
                raise InputError(f"{entry.path}, line {entry.line}: its control {entry.invalid.control} is missing")
        return list(entries.values())

    def goldens(self, op: str) -> list[Golden]:
        return [entry.load() for entry in self.entries(op)]


def _entries(op: str, path: Path, recorded: FileEntry) -> list[Entry]:
    digest, entries, name = hashlib.sha256(), [], str(path)
    for number, offset, text in _lines(path):
        digest.update(text)
        digest.update(b"\n")
        try:
            entry = _entry_decoder.decode(text)
        except (ValueError, msgspec.MsgspecError, RecursionError) as error:
            raise InputError(f"{path}, line {number}: damaged golden: {error}") from None
        if entry.op != op or not entry.id.startswith(f"{op}-") or entry.id[-1] == "\n":
            raise InputError(f"{path}, line {number}: {entry.id!r} is not a case of {op}")
        entry.path, entry.line, entry.offset, entry.length = name, number, offset, len(text)
        entries.append(entry)
    if digest.hexdigest() not in (recorded.sha256, recorded.replaces):
        raise InputError(_damage(path, len(entries), recorded.cases))
    seen = set()
    for entry in entries:
        if entry.id in seen:
            raise InputError(f"{path}, line {entry.line}: {entry.id} is there twice")
        seen.add(entry.id)
    return entries


def _lines(path: Path) -> Iterator[tuple[int, int, bytes]]:
    """Number, offset and text of each line, without what editors and git add: a BOM, CRs and blank lines."""
    try:
        with path.open("rb", buffering=1 << 20) as file:
            offset = number = 0
            while raw := file.readline(MAX_LINE_BYTES + 1):
                number += 1
                if len(raw) > MAX_LINE_BYTES:
                    raise InputError(f"{path}, line {number}: longer than the limit of {MAX_LINE_BYTES >> 20} MiB")
                skipped = len(_BOM) if number == 1 and raw.startswith(_BOM) else 0
                if text := raw[skipped:].rstrip():
                    yield number, offset + skipped, text
                offset += len(raw)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _damage(path: Path, found: int, recorded: int) -> str:
    number = 0
    for number, _, text in _lines(path):
        body, key, rest = text.rpartition(CRC_KEY)
        if not key or rest[:8] != b"%08x" % zlib.crc32(body):
            return f"{path}, line {number}: damaged golden: the line and the file no longer match their hashes"
    if found != recorded:
        return f"{path}, line {number}: the file ends after {found} cases, and the manifest says {recorded}"
    return f"{path}: its hash is not the one in {MANIFEST}; the two come from different runs of `opgold generate`"
