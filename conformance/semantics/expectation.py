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

from .control import DECIDING_OPERANDS
from .custom_ops import custom_op_named
from .drift import PROFILES, Follower, Unstable, drift_of, require_steady, unfollowed
from .evaluator import Evaluator, Frame
from .reference_bridge import run_reference
from .spread import drift_tolerance
from .tolerance import tolerances


class Expectation(NamedTuple):
    outputs: tuple[Tensor, ...]
    tolerances: tuple[Tolerance, ...]


class _Trusting(Evaluator):
    """For a case that is known to be valid."""

    def solve(self, case: Case) -> list[Tensor]:
        return run_reference(case)


class _Bounding(_Trusting):
    """Follows each tensor's drift."""

    def __init__(self, case: Case, profiles: Sequence[str]) -> None:
        super().__init__(program_of(case), case.dialect)
        self._follower = Follower(profiles)
        self._is_one_op = not case.wiring
        self._earlier: Scope | None = None

    def solve(self, case: Case) -> list[Tensor]:
        answer = super().solve(case)
        # In a resized call, the outputs do not have the shapes that the program declares.
        case = replace(case, outputs=tuple(tensor.described() for tensor in answer))
        if custom := custom_op_named(case.op):
            return self._follower.follow(case, answer, custom.tolerances(answer))
        if not self._is_one_op and (why := load_spec(case.op).alone):
            raise Unstable(f"{case.op} is judged only by itself, since {why}")
        # A bias check needs exact operands.
        has_drifted = any(drift_of(tensor, name) for tensor in case.inputs for name in ("standard", "fp16"))
        scope = Scope(load_spec(case.op), case, answer)
        if self._is_one_op:
            scope["earlier"], self._earlier = self._earlier, scope
        own = tolerances(scope, answer, max_bias_outputs=0 if has_drifted else None)
        return self._follower.follow(case, answer, own)

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        node = frame.graph.nodes[step]
        require_steady(
            [frame[at] for place, at in enumerate(node.inputs) if place in DECIDING_OPERANDS.get(node.op, ())]
        )
        return super().step(frame, step)

    def results(self, frame: Frame) -> list[Tensor]:
        results = super().results(frame)
        nodes = (node for graph in self.program.graphs for node in graph.nodes)
        if frame.number and any(node.attrs.get("cond_subgraph_index") == frame.number for node in nodes):
            require_steady(results)
        return results


def _named(outputs: Sequence[Tensor], described: Sequence[Tensor]) -> tuple[Tensor, ...]:
    return tuple(replace(tensor, name=output.name) for tensor, output in zip(outputs, described, strict=True))


def answers(case: Case) -> list[tuple[Tensor, ...]]:
    """For each call of a valid case."""
    evaluator = _Trusting(program_of(case), case.dialect)
    return [_named(evaluator.run(0, call.feeds), call.outputs) for call in case.calls]


def expectations(case: Case, profiles: Sequence[str] = PROFILES) -> list[Expectation]:
    """For each call of a valid case, with bounds that hold under those profiles.

    Raises Unstable, a kind of Refused, for a program whose shapes or branches depend on how floats are rounded.
    """
    # One op alone has its spec's tolerance.
    evaluator = _Bounding(case, profiles if case.wiring else ())
    return [expectation_of(_named(evaluator.run(0, call.feeds), call.outputs)) for call in case.calls]


def tighter_expectations(case: Case, profiles: Sequence[str]) -> list[Expectation]:
    """For a program: bounds within those of `expectations`, and quicker. Without a profile, they are the last op's."""
    evaluator = _Bounding(case, profiles)
    return [expectation_of(_named(evaluator.run(0, call.feeds), call.outputs), profiles) for call in case.calls]


def expectation_of(followed: Sequence[Tensor], profiles: Sequence[str] = PROFILES) -> Expectation:
    return Expectation(tuple(map(unfollowed, followed)), tuple(drift_tolerance(each, profiles) for each in followed))
