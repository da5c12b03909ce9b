"""Writes goldens so that the folder can be read at every moment, even if the writer is killed."""

import fcntl
import hashlib
import os
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec.structs import replace

from opgold.spec.errors import InputError

from .atomic import write_atomically
from .format import FORMAT, MANIFEST, FileEntry, Golden, Manifest, file_name
from .reader import CRC_KEY, read_manifest


def encode_line(golden: Golden) -> bytes:
    # A default is left out only if it is the very same object, which a string from another process is not.
    body = msgspec.json.encode(replace(golden, crc32="", compare=sys.intern(golden.compare)))[:-1]
    return b'%s%s%08x"}\n' % (body, CRC_KEY, zlib.crc32(body))


def next_revision(folder: Path) -> int:
    """The revision that cases added to this folder now will carry."""
    return read_manifest(folder).revision + 1 if (folder / MANIFEST).exists() else 1


def write_op(folder: Path, op: str, goldens: Iterable[Golden], oracle: str, scarce: Sequence[str] = ()) -> None:
    """An empty `oracle` keeps the one on record."""
    ordered = sorted(goldens, key=lambda golden: golden.id)
    content = b"".join(map(encode_line, ordered))
    name = file_name(op)
    entry = FileEntry(sha256=hashlib.sha256(content).hexdigest(), cases=len(ordered), scarce=tuple(scarce))
    with _locked(folder):
        blank = Manifest(format=FORMAT, revision=0, oracle="", files={})
        old = read_manifest(folder) if (folder / MANIFEST).exists() else blank
        revision = max([old.revision, *(golden.revision for golden in ordered)])

        def record(file: FileEntry) -> None:
            files = dict(sorted((old.files | {name: file}).items()))
            manifest = Manifest(format=FORMAT, revision=revision, oracle=oracle or old.oracle, files=files)
            write_atomically(folder / MANIFEST, msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")

        # Two files cannot be swapped at once, so for a moment the manifest vouches for the old one and the new.
        path = folder / name
        before = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else None
        if before != content:
            record(replace(entry, replaces="" if before is None else hashlib.sha256(before).hexdigest()))
            write_atomically(path, content)
        record(entry)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
