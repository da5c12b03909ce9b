"""Runs a .tflite file through the reference."""

from collections.abc import Sequence
from typing import Any

from opgold.spec.errors import InputError, Refused
from opgold.spec.tensor import Array
from opgold.spec.types import TYPES

from ..tflite.reader import ModelFile
from .evaluator import Evaluator


def evaluate(model: bytes, feeds: Sequence[Any]) -> list[Array]:
    """The model's outputs for these inputs. Raises Refused on invalid input, and on what opgold does not understand."""
    try:
        evaluator = Evaluator(ModelFile(bytes(model)).whole())
    except InputError as error:
        raise Refused(str(error)) from None
    outputs = evaluator.run(0, evaluator.fed(feeds))
    for tensor in outputs:
        if tensor.kind not in TYPES:
            raise Refused(f"the output {tensor.name} is of the type {tensor.type}, which opgold does not have")
    return [tensor.array for tensor in outputs]
