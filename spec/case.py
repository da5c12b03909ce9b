"""One question for a backend."""

import hashlib
from typing import Any

import msgspec

from .tensor import Array, Tensor

TFLITE = "tflite"
GRAPH = "GRAPH"


class Case(msgspec.Struct, frozen=True):
    """An op with its options and inputs, and what its outputs look like. It never holds the answer."""

    op: str
    attrs: dict[str, Any]
    inputs: tuple[Tensor | None, ...]
    outputs: tuple[Tensor, ...]
    dialect: str = TFLITE
    """Another name only where that dialect changes the answer."""
    id: str = ""
    model: bytes | None = None

    @property
    def feeds(self) -> list[Array]:
        """Arrays for the model's inputs, in order."""
        return [tensor.array for tensor in self.inputs if tensor and not tensor.constant]


def question_id(case: Case) -> str:
    """The op's name and a hash of what is asked. Baselines name cases by it, so its recipe is frozen."""

    def quant(tensor: Tensor) -> object:
        return tensor.quant and msgspec.structs.astuple(tensor.quant)

    question = (
        sorted(case.attrs.items()),
        [t and (t.type, t.shape, quant(t), t.constant, t.data) for t in case.inputs],
        [(t.type, quant(t)) for t in case.outputs],
        case.dialect,
    )
    # MessagePack has one spelling for a float, where JSON writers differ.
    return f"{case.op}-{hashlib.sha256(msgspec.msgpack.encode(question)).hexdigest()[:12]}"
