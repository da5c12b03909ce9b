"""`cmd:COMMAND`: a long-lived program in any language."""

import atexit
import os
import shlex
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

from opgold.spec.case import Case
from opgold.spec.errors import InputError
from opgold.spec.tensor import Array

from .command_protocol import GREETING, Malformed, parse_reply, request, takes_calls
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
    return conversation if conversation.takes_calls else conversation.run


class _Conversation:
    def __init__(self, words: Sequence[str]) -> None:
        self._program, self.takes_calls = _greeted(words)

    def load(self, case: Case) -> Callable[[Sequence[Array]], list[Array]]:
        calls = case.calls
        answers = (self.run(case.during(call), (index, len(calls))) for index, call in enumerate(calls))
        return lambda feeds: next(answers)

    def run(self, case: Case, place: tuple[int, int] | None = None) -> list[Array]:
        """After Malformed there is no telling how many more lines will follow, so the worker starts anew."""
        try:
            return parse_reply(self._program.ask(request(case, place)), case.id)
        except Gone as gone:
            _end_likewise(gone.status)

    def close(self) -> None:
        self._program.close()


def _greeted(words: Sequence[str]) -> tuple[Program, bool]:
    """With whether it takes several calls."""
    try:
        program = Program(words)
    except OSError as error:
        raise InputError(f"cannot run {words[0]}: {error.strerror}") from None
    try:
        return program, takes_calls(program.ask(GREETING, GREETING_SECONDS))
    except TimeoutError:
        reason = f"no greeting in {GREETING_SECONDS} s; does it flush its output?"
    except Gone as gone:
        ending = "closed its output" if gone.status is None else f"ended with status {gone.status}"
        reason = f"it {ending} before its greeting"
    except (InputError, Malformed) as error:
        reason = str(error)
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
