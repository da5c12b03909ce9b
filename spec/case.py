"""One question for a backend: a program, and the calls to make on it."""

import hashlib
from typing import Any

import msgspec
from msgspec.structs import replace

from .program import Program
from .tensor import Array, Tensor

TFLITE = "tflite"
GRAPH = "GRAPH"
_SHAPED_BY_THE_MODEL = ("STABLEHLO_RNG_BIT_GENERATOR",)
"""Their outputs' shapes are part of the question."""


class Call(msgspec.Struct, frozen=True):
    """The program's inputs, and what its outputs then look like."""

    feeds: tuple[Tensor, ...]
    outputs: tuple[Tensor, ...]


class Case(msgspec.Struct, frozen=True):
    """An op with its options, and the inputs and the look of the outputs of its first call. It never holds answers."""

    op: str
    attrs: dict[str, Any]
    inputs: tuple[Tensor | None, ...]
    outputs: tuple[Tensor, ...]
    dialect: str = TFLITE
    """Another name only where that dialect changes the answer."""
    id: str = ""
    model: bytes | None = None
    wiring: Program | None = None
    """The program, unless it is `op` on `inputs`. Its first tensors stand for `inputs`, and have no data."""
    later_calls: tuple[Call, ...] = ()

    @property
    def feeds(self) -> list[Array]:
        """Arrays for the model's inputs, in order."""
        return [tensor.array for tensor in self.inputs if tensor and not tensor.constant]

    @property
    def calls(self) -> list[Call]:
        return [Call(tuple([t for t in self.inputs if t and not t.constant]), self.outputs), *self.later_calls]

    def during(self, call: Call) -> "Case":
        """The case as if that were its only call."""
        feeds = iter(call.feeds)
        inputs = tuple([next(feeds) if tensor and not tensor.constant else tensor for tensor in self.inputs])
        return replace(self, inputs=inputs, outputs=call.outputs, later_calls=())


def question_id(case: Case) -> str:
    """The op's name and a hash of what is asked. Baselines name cases by it, so its recipe is frozen.

    Each part is spelt out, so that a new field changes no id. What format 1 lacks is added only where a case has it.
    """
    question: list[object] = [
        sorted(case.attrs.items()),
        [tensor and _given(tensor) for tensor in case.inputs],
        [(tensor.type, _quant(tensor)) for tensor in case.outputs],
        case.dialect,
    ]
    if case.wiring or case.later_calls:
        # A program's fields are left out at their defaults.
        question += [case.wiring, [[*map(_given, call.feeds)] for call in case.later_calls]]
    if case.op in _SHAPED_BY_THE_MODEL:
        question.append([tensor.shape for tensor in case.outputs])
    # MessagePack has one spelling for a float, where JSON writers differ.
    return f"{case.op}-{hashlib.sha256(msgspec.msgpack.encode(question)).hexdigest()[:12]}"


def _given(tensor: Tensor) -> tuple[object, ...]:
    released = (tensor.type, tensor.shape, _quant(tensor), tensor.constant, tensor.data)
    return (*released, tensor.storage) if tensor.storage else released


def _quant(tensor: Tensor) -> object:
    return tensor.quant and (tensor.quant.scales, tensor.quant.zero_points, tensor.quant.axis)
