"""Writes goldens so that the folder can be read at every moment, even if the writer is killed."""

import hashlib
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from .atomic import locked, write_atomically
from .format import FOLDERS, MANIFEST, FileEntry, Golden, Manifest, file_name
from .reader import CRC_KEY, GoldenSet, read_manifest

_line_decoder = msgspec.json.Decoder(Golden)


def encode_line(golden: Golden) -> bytes:
    # A default is left out only if it is the very same object, which one from another process need not be.
    body = msgspec.json.encode(_line_decoder.decode(msgspec.json.encode(replace(golden, crc32=""))))[:-1]
    return b'%s%s%08x"}\n' % (body, CRC_KEY, zlib.crc32(body))


def next_revision(folder: Path) -> int:
    """The revision that cases added to this folder now will carry."""
    return GoldenSet(folder).revision + 1 if (folder / MANIFEST).exists() else 1


def write_op(folder: Path, op: str, goldens: Iterable[Golden], oracle: str, scarce: Sequence[str] = ()) -> None:
    """Each golden goes into the first format that can hold it. An empty `oracle` keeps the one on record."""
    ordered = sorted(goldens, key=lambda golden: golden.id)
    first, later = ([golden for golden in ordered if golden.format == version] for version in FOLDERS)
    with locked(folder):
        if later and not (folder / FOLDERS[2]).exists():
            _start_later_folder(folder / FOLDERS[2])
        # The later format first, so that a case which moves there is never in neither.
        if (folder / FOLDERS[2]).exists():
            _write_file(folder / FOLDERS[2], 2, file_name(op), later, oracle, ())
        _write_file(folder, 1, file_name(op), first, oracle, scarce)


def _start_later_folder(folder: Path) -> None:
    """It appears with its manifest or not at all."""
    draft = folder.with_name(f".{folder.name}.tmp")
    _write_manifest(draft, Manifest(format=2, revision=0, oracle="", files={}))
    draft.rename(folder)


def _write_manifest(folder: Path, manifest: Manifest) -> None:
    write_atomically(folder / MANIFEST, msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")


def _write_file(
    folder: Path, version: int, name: str, goldens: Sequence[Golden], oracle: str, scarce: Sequence[str]
) -> None:
    blank = Manifest(format=version, revision=0, oracle="", files={})
    old = read_manifest(folder, version) if (folder / MANIFEST).exists() else blank
    revision = max([old.revision, *(golden.revision for golden in goldens)])

    def record(file: FileEntry | None) -> None:
        files = {other: entry for other, entry in sorted((old.files | {name: file}).items()) if entry}
        _write_manifest(folder, Manifest(format=version, revision=revision, oracle=oracle or old.oracle, files=files))

    path = folder / name
    if not goldens:
        record(None)
        path.unlink(missing_ok=True)
        return
    content = b"".join(map(encode_line, goldens))
    entry = FileEntry(sha256=hashlib.sha256(content).hexdigest(), cases=len(goldens), scarce=tuple(scarce))
    before = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else None
    if before != content:
        # Two files cannot be swapped at once, so for a moment the manifest vouches for the old one and the new.
        record(replace(entry, replaces="" if before is None else hashlib.sha256(before).hexdigest()))
        write_atomically(path, content)
    record(entry)
