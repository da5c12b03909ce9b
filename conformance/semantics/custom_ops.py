"""Ops that a user defines by a Python function. While they are `defining`, programs may have them."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Bound, Tolerance
from opgold.spec.case import GRAPH, Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.loader import spec_files
from opgold.spec.program import Node
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES, ElementType

from ..tflite.custom import custom_op_name, is_flat_map
from ..tflite.options import enum_names

_LEAST_ULPS = 4
"""In half precision, whatever the user allows in single."""
_PACKAGE = str(Path(__file__).parents[1])


class Allowance(NamedTuple):
    absolute: float = 1e-5
    relative: float = 1e-5
    steps: float = 1


class BadAnswer(InputError):
    """The user's function is at fault, and not the case."""


@dataclass(frozen=True)
class CustomOp:
    code: str
    """Its name in a model."""
    function: Callable[[Case], Any]
    options: dict[str, Any]
    """With their defaults."""
    allowance: Allowance

    @property
    def op(self) -> str:
        """Its name in a case. A custom Sin must not be taken for the builtin SIN."""
        name = custom_op_name(self.code)
        is_taken = name in (GRAPH, *spec_files(), *enum_names("BuiltinOperator").values())
        return f"CUSTOM_{name}" if is_taken else name

    def case(self, node: Node, operands: Sequence[Tensor | None], results: Sequence[Tensor]) -> Case:
        """A model's node. Its tensors' own names would make equal layers look different."""
        if node.custom and node.custom.options and not is_flat_map(node.custom.options):
            raise Refused(f"the options of {self.code} are no flexbuffer map that opgold can read")
        if not (any(operands) and results) or any(t.kind not in TYPES for t in (*operands, *results) if t):
            raise Refused(f"{self.code} lacks inputs or outputs, or has a type that opgold does not have")
        inputs = tuple(tensor and replace(tensor, name=f"input_{at}") for at, tensor in enumerate(operands))
        outputs = tuple(replace(t.described(), name=f"output_{at}", constant=False) for at, t in enumerate(results))
        # The converter leaves its own notes among the options, under a leading underscore.
        attrs = {key: value for key, value in node.attrs.items() if key in self.options or not key.startswith("_")}
        return Case(self.op, self.options | attrs, inputs, outputs)

    def answer(self, case: Case) -> list[Tensor]:
        # Copies, so that a function which works in place changes no question.
        own = replace(case, attrs=dict(case.attrs), inputs=tuple(t and replace(t) for t in case.inputs))
        try:
            returned = self.function(own)
            is_list = isinstance(returned, list | tuple)
            arrays = [np.asarray(item) for item in returned] if is_list else []
        except Refused:
            raise
        except (Exception, SystemExit) as error:
            raise BadAnswer(f"the function of {self.code} {raised_at(error)}") from None
        if len(arrays) != len(case.outputs):
            given = f"a list of {len(arrays)}" if is_list else type(returned).__name__
            raise BadAnswer(
                f"the function of {self.code} must return a list of {len(case.outputs)} arrays, not {given}"
            )
        return [self._held(output, array) for output, array in zip(case.outputs, arrays)]

    def _held(self, output: Tensor, array: Array) -> Tensor:
        if not _can_hold(output.element, array):
            raise BadAnswer(
                f"the function of {self.code} returned {array.dtype} values that {output.name}, which is {output.kind},"
                f" cannot hold{': round and clamp them to its codes' if output.quant else ''}"
            )
        try:
            (held := output.holding(array)).validate()
        except ValueError as error:
            raise BadAnswer(f"the function of {self.code}: {error}") from None
        return held

    def tolerances(self, answer: Sequence[Tensor]) -> tuple[Tolerance, ...]:
        return tuple(map(self._tolerance, answer))

    def _tolerance(self, tensor: Tensor) -> Tolerance:
        if tensor.element.epsilon:
            half = TYPES["float16"]
            own = self._bound(tensor.element.epsilon if tensor.element.bits == 16 else 0)
            return Tolerance(
                own, own, replace(self._bound(max(half.epsilon, tensor.element.epsilon)), beyond=half.high)
            )
        codes = Bound(absolute=self.allowance.steps) if tensor.quant and self.allowance.steps else None
        return Tolerance(standard=codes, fp16=codes)

    def _bound(self, epsilon: float) -> Bound:
        least = _LEAST_ULPS * epsilon
        return Bound(absolute=max(self.allowance.absolute, least), relative=max(self.allowance.relative, least))


def _can_hold(element: ElementType, array: Array) -> bool:
    if element.family == "string":
        return all(isinstance(item, bytes | str) for item in array.flat)
    if array.dtype.kind in "OSUMm" or (array.dtype.kind == "c" and element.family != "complex"):
        return False
    if element.epsilon or not array.size:
        return True
    is_whole = array.dtype.kind in "biu" or bool((array == np.round(array)).all())
    return is_whole and element.low <= array.min().item() and array.max().item() <= element.high


def raised_at(error: BaseException) -> str:
    """With the user's own line, which is the first outside opgold."""
    frames = (frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(_PACKAGE))
    place = next((f" at {Path(frame.filename).name}, line {frame.lineno}" for frame in frames), "")
    return f"raised {type(error).__name__}{place}: {error}"


_defined: ContextVar[Sequence[CustomOp]] = ContextVar("custom_ops", default=())


@contextmanager
def defining(ops: Sequence[CustomOp]) -> Iterator[None]:
    token = _defined.set(ops)
    try:
        yield
    finally:
        _defined.reset(token)


def defined_ops() -> Sequence[CustomOp]:
    return _defined.get()


def custom_op_named(op: str) -> CustomOp | None:
    return next((each for each in defined_ops() if each.op == op), None)


def custom_op_of(node: Node) -> CustomOp | None:
    return next((each for each in defined_ops() if node.custom and each.code == node.custom.code), None)
