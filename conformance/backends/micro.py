"""TensorFlow Lite for Microcontrollers, through its Python binding."""

from collections.abc import Mapping

import ml_dtypes  # noqa: F401  # The binding gives bfloat16 as numpy's first user type, and crashes if there is none.
import numpy as np
from tflite_micro.python.tflite_micro import runtime

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.tensor import Array, Tensor

from ..tflite.packing import unpacked
from .registry import Loader, Run, model_of, refusing, require_fixed_shapes

_BASE_ARENA_BYTES = 256 << 10
_ARENA_BYTES_PER_ELEMENT = 32
"""The widest element, and as much again for scratch buffers."""


def start(argument: str, options: Mapping[str, str]) -> Run:
    return Loader(load)


def load(case: Case) -> Loaded:
    model = model_of(case)
    require_fixed_shapes(case, "micro")
    tensors = [t for g in case.wiring.graphs for t in g.tensors] if case.wiring else (*case.inputs, *case.outputs)
    arena_size = _BASE_ARENA_BYTES + _ARENA_BYTES_PER_ELEMENT * sum(tensor.size for tensor in tensors if tensor)
    with refusing(RuntimeError, ValueError):
        interpreter = runtime.Interpreter.from_bytes(model, arena_size=arena_size)

    def call(feeds: list[Array]) -> list[Array]:
        with refusing(RuntimeError, ValueError):
            for position, feed in enumerate(feeds):
                interpreter.set_input(feed, position)
            interpreter.invoke()
            return [_output(interpreter.get_output(at), tensor) for at, tensor in enumerate(case.outputs)]

    return call


def _output(array: Array, described: Tensor) -> Array:
    """For a type narrower than a byte, the binding gives a byte an element, but the codes in them are still packed."""
    if described.element.bits not in (2, 4):
        return array
    return np.frombuffer(unpacked(array.tobytes(), described.kind, array.size), described.dtype).reshape(array.shape)
