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

from ..judging.outcome import Outcome
from ..judging.verdict import BackendFailure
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
        self._words, self._fresh = words, True
        self._program: Program | None = _greeted(words)

    def run(self, case: Case) -> list[Array]:
        if not self._program:
            self._program, self._fresh = _greeted(self._words), True
        fresh, self._fresh = self._fresh, False
        try:
            return parse_reply(self._program.ask(request(case)), case.id)
        except Gone as gone:
            _end_likewise(gone.status)
        except Malformed as error:
            # There is no telling how many more lines will follow.
            self._program.kill()
            self._program = None
            if fresh:
                raise BackendFailure(Outcome("error", str(error))) from None
            print(f"Asked again in a fresh process, since an earlier case may have left this: {error}", file=sys.stderr)
        return self.run(case)

    def close(self) -> None:
        if self._program:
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
