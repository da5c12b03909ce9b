"""The temporary files that a runner shares with its workers."""

import errno
import fcntl
import os
import tempfile
from typing import IO

from opgold.spec.errors import InputError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_PROBE = bytes(256 << 10)


def nameless_file() -> IO[bytes]:
    """It leaves nothing behind, however the run ends. In append mode, one process may empty it while another writes."""
    file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
    fcntl.fcntl(file, fcntl.F_SETFL, os.O_APPEND)
    return file


def write_all(descriptor: int, data: bytes) -> None:
    """A disk that fills up takes a part, and complains only of the next."""
    while data:
        data = data[os.write(descriptor, data) :]


def no_room(why: str = "they cannot grow") -> InputError:
    return InputError(f"there is no room for temporary files in {tempfile.gettempdir()} ({why}); TMPDIR moves them")


def check_room() -> None:
    try:
        with nameless_file() as file:
            write_all(file.fileno(), _PROBE)
    except OSError as error:
        if error.errno in NO_ROOM:
            raise no_room(os.strerror(error.errno)) from None
        raise
