"""The lines of the `cmd:` protocol. docs/backends.md describes them."""

from typing import Annotated

import msgspec

from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.tensor import Array, Tensor

from ..judging.outcome import Outcome, OutOfStep
from ..judging.verdict import BackendFailure, clipped
from .description import describe

VERSION = 1
GREETING = b'{"protocol":%d}\n' % VERSION
MAX_REPLY_BYTES = 128 << 20
_QUOTED_BYTES = 200


class Malformed(OutOfStep):
    def __init__(self, why: object, line: bytes) -> None:
        super().__init__(clipped(f"malformed reply {quoted(line)}: {why}"))


class _Greeting(msgspec.Struct):
    protocol: int
    calls: object = False
    """Of any type: a released program may have a key of this name for itself."""


class _Output(msgspec.Struct):
    type: str
    shape: tuple[Annotated[int, msgspec.Meta(ge=0)], ...]
    data: bytes


class _Reply(msgspec.Struct):
    id: str
    outputs: list[_Output] | None = None
    refused: str | None = None
    error: str | None = None


def quoted(line: bytes) -> str:
    return repr(line[:_QUOTED_BYTES].rstrip().decode(errors="replace")) + ("…" if len(line) > _QUOTED_BYTES else "")


def takes_calls(line: bytes) -> bool:
    """What a program's greeting says. Raises InputError where the line is none."""
    try:
        greeting = msgspec.json.decode(line.decode("utf-8-sig"), type=_Greeting)
    except (ValueError, msgspec.MsgspecError, RecursionError):
        raise InputError(f"its first line must be {GREETING.decode().strip()}, but is {quoted(line)}") from None
    if greeting.protocol != VERSION:
        raise InputError(f"it speaks protocol {greeting.protocol}; this opgold speaks protocol {VERSION}")
    return greeting.calls is True


def request(case: Case, place: tuple[int, int] | None = None) -> bytes:
    """`place` is the call's index and the count of calls, for a program that takes several."""
    described = describe(case)
    if place:
        described["call_index"], described["call_count"] = place
    described["model"] = case.model
    for fields, tensor in zip(described["inputs"], case.inputs):
        if tensor:
            fields["data"] = tensor.data
    return msgspec.json.encode(described) + b"\n"


def parse_reply(line: bytes, case_id: str) -> list[Array]:
    """Raises Refused or BackendFailure where the reply says so, and Malformed."""
    try:
        reply = msgspec.json.decode(line, type=_Reply)
        if reply.id != case_id:
            raise ValueError(f"its id is not {case_id}")
        if [reply.outputs, reply.refused, reply.error].count(None) != 2:
            raise ValueError("it needs exactly one of outputs, refused and error")
        tensors = [Tensor(f"output {at}", o.type, o.shape, data=o.data) for at, o in enumerate(reply.outputs or [])]
        for tensor in tensors:
            tensor.validate()
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise Malformed(error, line) from None
    if reply.refused is not None:
        raise Refused(reply.refused)
    if reply.error is not None:
        raise BackendFailure(Outcome("error", clipped(reply.error)))
    return [tensor.view() for tensor in tensors]
