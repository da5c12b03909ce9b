"""TensorFlow Lite for Microcontrollers, through its Python binding."""

from collections.abc import Mapping

import ml_dtypes  # noqa: F401  # The binding gives bfloat16 as numpy's first user type, and crashes if there is none.
import numpy as np
from tflite_micro.python.tflite_micro import runtime

from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.tensor import Array, Tensor

from ..tflite.encoding import unpacked
from .registry import Run, model_of

_BASE_ARENA_BYTES = 256 << 10
_ARENA_BYTES_PER_ELEMENT = 32
"""The widest element, and as much again for scratch buffers."""


def start(argument: str, options: Mapping[str, str]) -> Run:
    return run


def run(case: Case) -> list[Array]:
    model = model_of(case)
    elements = sum(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor)
    try:
        interpreter = runtime.Interpreter.from_bytes(
            model, arena_size=_BASE_ARENA_BYTES + _ARENA_BYTES_PER_ELEMENT * elements
        )
        for position, feed in enumerate(case.feeds):
            interpreter.set_input(feed, position)
        interpreter.invoke()
        return [_output(interpreter.get_output(position), tensor) for position, tensor in enumerate(case.outputs)]
    except (RuntimeError, ValueError) as error:
        raise Refused(str(error)) from None


def _output(array: Array, described: Tensor) -> Array:
    """For a type narrower than a byte, the binding gives a byte an element, but the codes in them are still packed."""
    if described.element.bits not in (2, 4):
        return array
    return np.frombuffer(unpacked(array.tobytes(), described.kind, array.size), described.dtype).reshape(array.shape)
