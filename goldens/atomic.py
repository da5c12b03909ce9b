"""Replaces a file whole or not at all, and one writer at a time."""

import fcntl
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from opgold.spec.errors import InputError


def write_atomically(path: Path, content: bytes | str) -> None:
    data = content.encode() if isinstance(content, str) else content
    with _naming(path):
        if is_stream(path):
            sys.stdout.flush()
            # Opened anew, a redirected stream would have a position of its own, and be overwritten by what follows.
            standard = _standard_stream(path)
            with os.fdopen(os.dup(standard), "wb") if standard else path.open("ab") as stream:
                stream.write(data)
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.tmp")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock is on the folder, since its files are replaced."""
    with _naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def try_writing(path: Path) -> None:
    """Raises now what `write_atomically` would raise later, and leaves nothing behind."""
    with _naming(path):
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file")
        if not is_stream(path):
            folder = next(folder for folder in path.resolve().parents if folder.exists())
            with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
                file.write(b".")


def is_stream(path: Path) -> bool:
    """A device, a pipe or a file that the caller holds open: it is added to, never replaced."""
    return path.exists() and (not path.is_file() or path.parent == Path("/dev/fd") or bool(_standard_stream(path)))


def _standard_stream(path: Path) -> int | None:
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
