"""Faults of the ops that run graphs or keep resources. Each is a class that overrides a step of the evaluator."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import ClassVar, TypeAlias

import numpy as np

from opgold.reference.registry import import_modules
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.nodes import program_of
from opgold.spec.tensor import Tensor

from ...semantics.control import Control
from ...semantics.evaluator import Evaluator
from ...semantics.reference_bridge import run_reference

ProgramFault: TypeAlias = "type[Faulty]"

_FAULTS: dict[str, list[ProgramFault]] = defaultdict(list)


class _Unchecked(Evaluator):
    def solve(self, case: Case) -> list[Tensor]:
        return run_reference(case, wrap=True)


class Faulty(Control):
    """A subclass with a `name` is a fault of its `ops`. Its docstring is the mistake."""

    name: ClassVar[str]
    mistake: ClassVar[str]
    fix: ClassVar[str]
    ops: ClassVar[Sequence[str]] = ()
    types: ClassVar[Sequence[str]] = ("float32", "int8")
    """Those in which an ordinary case must catch it."""
    max_iterations = 400
    """A little past the longest stored loop."""

    def __init_subclass__(cls, name: str = "") -> None:
        cls.name, cls.mistake = name, str(cls.__doc__)
        for op in cls.ops if name else ():
            _FAULTS[op].append(cls)

    @classmethod
    def answers(cls, case: Case) -> Iterator[list[Tensor]]:
        """For each call, until the fault leads to where nobody can say what a kernel returns."""
        evaluator = _Unchecked(program_of(case))
        evaluator.control = faulty = cls(evaluator.program, evaluator.run)
        with suppress(Refused, ArithmeticError, LookupError, TypeError, ValueError):
            for call in case.calls:
                yield evaluator.run(0, call.feeds)
                faulty.between_calls()

    def between_calls(self) -> None:
        pass


def program_faults(op: str) -> list[ProgramFault]:
    import_modules(__name__)
    return _FAULTS[op]


def in_shape(tensor: Tensor, shape: Sequence[int]) -> Tensor:
    """Its elements from the start, in a buffer of another size that held zeros."""
    values = np.full(shape, b"" if tensor.type == "STRING" else 0, tensor.dtype)
    values.flat[: min(tensor.size, values.size)] = tensor.view().ravel()[: values.size]
    return tensor.holding(values)


def unwritten(tensor: Tensor) -> Tensor:
    return tensor if tensor.type == "RESOURCE" else in_shape(in_shape(tensor, [0]), tensor.shape)
