"""What each call of a case must return, and how far a backend may be off."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opgold.goldens.format import Tolerance
from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.nodes import program_of
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from .evaluator import Evaluator, Frame
from .reference_bridge import run_reference
from .tolerance import tolerances


class Expectation(NamedTuple):
    outputs: tuple[Tensor, ...]
    tolerances: tuple[Tolerance, ...]


class _Trusting(Evaluator):
    """For a case that is known to be valid."""

    def solve(self, case: Case) -> list[Tensor]:
        return run_reference(case)


class _Bounding(_Trusting):
    """An output has the tolerance of the op that makes it, and the steps of a quantized operand pass through exact ops.

    That is sound for programs whose intermediate floats are exact, and that requantize once on the way to an output.
    """

    def __init__(self, case: Case) -> None:
        super().__init__(program_of(case), case.dialect)
        self._bounds: dict[tuple[int, int], Tolerance] = {}
        self._solved: Sequence[Tolerance] = ()

    def solve(self, case: Case) -> list[Tensor]:
        answer = super().solve(case)
        self._solved = tolerances(Scope(load_spec(case.op), case, answer), answer, max_bias_outputs=None)
        return answer

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        node, self._solved = frame.graph.nodes[step], ()
        outputs = super().step(frame, step)
        inherited = [bound for at in node.inputs if (bound := self._bounds.get((frame.number, at))) and bound.standard]
        for at, tensor, own in zip(node.outputs, outputs, self._solved or [Tolerance()] * len(outputs)):
            if inherited and tensor.quant:
                own = replace(own if own.standard else inherited[0], bias=None)
            self._bounds[frame.number, at] = own
        return outputs

    def of_outputs(self) -> tuple[Tolerance, ...]:
        return tuple(self._bounds.get((0, at), Tolerance()) for at in self.program.graphs[0].outputs)


def _named(outputs: Sequence[Tensor], described: Sequence[Tensor]) -> tuple[Tensor, ...]:
    return tuple(replace(tensor, name=output.name) for tensor, output in zip(outputs, described, strict=True))


def answers(case: Case) -> list[tuple[Tensor, ...]]:
    """For each call of a valid case."""
    evaluator = _Trusting(program_of(case), case.dialect)
    return [_named(evaluator.run(0, call.feeds), call.outputs) for call in case.calls]


def expectations(case: Case) -> list[Expectation]:
    """For each call of a valid case."""
    evaluator = _Bounding(case)
    return [
        Expectation(_named(evaluator.run(0, call.feeds), call.outputs), evaluator.of_outputs()) for call in case.calls
    ]
