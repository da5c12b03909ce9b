"""`cmd:COMMAND`: a long-lived program in any language."""

import atexit
import os
import shlex
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

from opgold.spec.case import Case
from opgold.spec.errors import InputError
from opgold.spec.tensor import Array

from .command_protocol import GREETING, Malformed, check_greeting, parse_reply, request
from .program import Gone, Program
from .registry import Run

GREETING_SECONDS = 120


def start(argument: str, options: Mapping[str, str]) -> Run:
    try:
        words = shlex.split(argument)
    except ValueError as error:
        raise InputError(f"cannot split the command into words: {error}") from None
    if not words:
        raise InputError("there is no command after cmd:")
    conversation = _Conversation(words)
    atexit.register(conversation.close)
    return conversation.run


class _Conversation:
    def __init__(self, words: Sequence[str]) -> None:
        self._program = _greeted(words)

    def run(self, case: Case) -> list[Array]:
        """After Malformed there is no telling how many more lines will follow, so the worker starts anew."""
        try:
            return parse_reply(self._program.ask(request(case)), case.id)
        except Gone as gone:
            _end_likewise(gone.status)

    def close(self) -> None:
        self._program.close()


def _greeted(words: Sequence[str]) -> Program:
    try:
        program = Program(words)
    except OSError as error:
        raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
    try:
        check_greeting(program.ask(GREETING, GREETING_SECONDS))
    except TimeoutError:
        reason = f"no greeting in {GREETING_SECONDS} s; does it flush its output?"
    except Gone as gone:
        ending = "closed its output" if gone.status is None else f"ended with status {gone.status}"
        reason = f"it {ending} before its greeting"
    except (InputError, Malformed) as error:
        reason = str(error)
    else:
        return program
    program.kill()
    raise InputError(reason)


def _end_likewise(status: int | None) -> NoReturn:
    """The runner then treats the program's death as the worker's: it confirms it afresh, and keeps the log."""
    if status is None:
        print("The program closed its output, and was killed.", file=sys.stderr)
        status = -signal.SIGKILL
    if status < 0:
        with suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)
