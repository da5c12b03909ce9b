"""A drawn case of an op that needs a program as a golden, and a stored one answered anew."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec.structs import replace

from opgold.generators.programs import Traits, draw_program
from opgold.goldens.format import Golden, Invalid, LaterCall
from opgold.spec.case import TFLITE, Call, Case
from opgold.spec.divergence_schema import BUILTIN_KERNEL_SETS
from opgold.spec.errors import Refused, SpecError
from opgold.spec.fill import Fill
from opgold.spec.graph_patterns import load_steps
from opgold.spec.nodes import program_of
from opgold.spec.operand import Operand
from opgold.spec.origin import Origin
from opgold.spec.program import Graph, Program
from opgold.spec.program_ops import RESOURCE, load_program_op
from opgold.spec.tensor import Tensor

from ..semantics.control import BrokenRule
from ..semantics.drift import PROFILES, Unstable
from ..semantics.evaluator import Evaluator, Frame
from ..semantics.expectation import expectations
from ..semantics.recipes import with_inputs
from ..semantics.tolerance import judges_nothing
from ..tflite.builder import build_model
from .candidate import NotAskable
from .graph_recipes import GraphCandidate, sound_answer
from .graphs import program_golden


class _Measuring(Evaluator):
    """Holds each node to its spec, and keeps the shapes that each tensor takes."""

    def __init__(self, case: Case) -> None:
        super().__init__(program_of(case))
        self.shapes: dict[tuple[int, int], list[tuple[int, ...]]] = {}

    def solve(self, case: Case) -> list[Tensor]:
        return sound_answer(case)

    def run(self, number: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        self._note(number, self.program.graphs[number].inputs, inputs)
        return super().run(number, inputs)

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        results = super().step(frame, step)
        self._note(frame.number, frame.graph.nodes[step].outputs, results)
        return results

    def _note(self, number: int, positions: Sequence[int], tensors: Sequence[Tensor]) -> None:
        for at, tensor in zip(positions, tensors):
            if tensor.type != RESOURCE:
                self.shapes.setdefault((number, at), []).append(tensor.shape)

    def declared(self, number: int, graph: Graph) -> Graph:
        """With each tensor's first shape, and the axes that then change."""
        seen = [self.shapes.get((number, at), [tensor.shape]) for at, tensor in enumerate(graph.tensors)]
        changing = (tuple(axis for axis, dims in enumerate(zip(*own)) if len({*dims}) > 1) for own in seen)
        tensors = tuple(replace(tensor, shape=own[0]) for tensor, own in zip(graph.tensors, seen))
        return replace(graph, tensors=tensors, resizable={at: axes for at, axes in enumerate(changing) if axes})


def measured(case: Case) -> tuple[Case, list[list[Tensor]]]:
    """With the shapes that it has when it runs, and each call's answer."""
    assert case.wiring is not None
    run = _Measuring(case)
    try:
        answers = [run.run(0, call.feeds) for call in case.calls]
    except Refused as reason:
        raise NotAskable(str(reason)) from None
    first, *later = (
        Call(call.feeds, tuple(replace(output, shape=t.shape) for output, t in zip(call.outputs, answer)))
        for call, answer in zip(case.calls, answers)
    )
    wiring = Program(tuple(run.declared(*numbered) for numbered in enumerate(case.wiring.graphs)))
    return replace(case, outputs=first.outputs, wiring=wiring, later_calls=tuple(later)), answers


def _labelled(golden: Golden, divergences: tuple[str, ...]) -> Golden:
    known = load_program_op(golden.op).divergences
    wrong = {kernel_set for name in divergences for kernel_set in known[name].kernels}
    return replace(golden, divergences=divergences, tier="edge" if wrong >= {*BUILTIN_KERNEL_SETS} else "core")


class ProgramCandidate(GraphCandidate):
    """It has bounds for those profiles."""

    def __init__(
        self, case: Case, origin: Origin, divergences: tuple[str, ...], profiles: Sequence[str] = PROFILES
    ) -> None:
        super().__init__(case, origin)
        self.divergences, self._profiles = divergences, profiles
        nodes = (node for graph in program_of(case).graphs for node in graph.nodes)
        # A hash is of bytes in a row, which text is not.
        has_text = any(tensor.type == "STRING" for tensor in case.outputs)
        self.needs_libm = has_text or any(node.op in load_steps().libm for node in nodes)

    @cached_property
    def judged(self) -> Golden:
        try:
            first, *later = expectations(self.case, self._profiles)
        except Unstable as reason:
            raise NotAskable(str(reason)) from None
        calls = tuple(LaterCall(call.feeds, *own) for call, own in zip(self.case.later_calls, later))
        return _labelled(replace(self.question(), **first._asdict(), later_calls=calls), self.divergences)

    def question(self) -> Golden:
        case = self.case
        return Golden(
            id=self.id,
            op=case.op,
            dtype=self.dtype,
            tier="core",
            dialects=(TFLITE,),
            revision=1,
            origin=str(self.origin),
            attrs={},
            wiring=case.wiring,
            inputs=case.inputs,
            outputs=case.outputs,
            model=build_model(program_of(case)),
        )

    def golden(self) -> Golden:
        return _labelled(super().golden(), self.divergences)

    def recipe_of(self, given: Sequence[Tensor | None], fills: Sequence[Fill | None], traits: Traits) -> Golden:
        return replace(self.recipe(given, fills, traits), covers=(self.origin.name,))

    def require_telling(self) -> None:
        """Unlike a graph's, an output may well be all one value: a counter, or a buffer before it fills."""
        for call in self.judged.calls():
            for output, tolerance in zip(call.outputs, call.tolerances):
                if any(judges_nothing([output], [tolerance], profile) for profile in self._profiles):
                    raise NotAskable("zeros would pass for an output")
                if output.element.epsilon and not tolerance.standard and Operand(output).has_negative_zero:
                    raise NotAskable("the sign of a zero would be judged")


def program_recipe(op: str, name: str, traits: Traits, seed: int) -> Golden:
    """Raises Rejected on a draw that is unfit to ask, and SpecError where the plan works out another answer."""
    drawn, plan = draw_program(op, name, traits, seed, sound_answer), load_program_op(op).programs[name]
    case, answers = measured(drawn.case)
    for worked, answer in zip(drawn.worked or (), answers):
        if [np.ravel(each).tolist() for each in worked] != [tensor.view().ravel().tolist() for tensor in answer]:
            raise SpecError(f"{op}: programs.{name}.answer and the reference disagree at {traits}")
    candidate = ProgramCandidate(case, Origin("graph", name), plan.divergences(traits))
    candidate.require_telling()
    whole = [*filter(None, case.inputs), *(tensor for call in case.later_calls for tensor in call.feeds)]
    given = [replace(t, quant=own[0], data=None) if own else t for t, own in zip(whole, drawn.fills, strict=True)]
    return candidate.recipe_of(given, [own and own[1] for own in drawn.fills], traits)


def invalid_golden(case: Case, invalid: Invalid) -> Golden:
    """Of the case's first call. Raises NotAskable unless that breaks the rule."""
    case = replace(case, later_calls=())
    try:
        _Measuring(case).run(0, case.calls[0].feeds)
    except BrokenRule as broken:
        if broken.rule == invalid.rule:
            golden = ProgramCandidate(case, Origin("breaks", invalid.rule), ()).question()
            return replace(golden, tier="invalid", invalid=invalid)
    raise NotAskable(f"it does not break the rule {invalid.rule}")


def recomputed_program(stored: Golden) -> Golden:
    """Raises NotAskable where the specs no longer ask it."""
    if stored.invalid:
        return invalid_golden(stored.case(), stored.invalid)
    origin, case = Origin.parse(stored.origin), with_inputs(stored).case()
    if not stored.recipe:
        # From a model, or from fuzzing.
        return _labelled(program_golden(case, origin, stored.dtype), stored.divergences)
    plan, traits = load_program_op(stored.op).programs.get(origin.name), stored.recipe.traits
    if not plan or any(traits.get(factor) not in own for factor, own in plan.levels.items()):
        raise NotAskable("no program has its traits")
    candidate = ProgramCandidate(measured(case)[0], origin, plan.divergences(traits))
    candidate.require_telling()
    given = [*stored.inputs, *(tensor for call in stored.later_calls for tensor in call.feeds)]
    return candidate.recipe_of(given, stored.recipe.fills, traits)
