"""A drawn program as a recipe, with its later calls, and a stored one answered anew."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from opgold.generators.graph_calls import later_feeds
from opgold.generators.graph_drawing import Reference
from opgold.generators.graph_patterns import Drawn, Traits
from opgold.goldens.format import Golden, LaterCall, Recipe
from opgold.spec.case import GRAPH, TFLITE, Call, Case, question_id
from opgold.spec.errors import Refused
from opgold.spec.expression import ExpressionError
from opgold.spec.fill import Fill, filled
from opgold.spec.graph_patterns import load_steps
from opgold.spec.loader import load_spec
from opgold.spec.operand import Operand
from opgold.spec.ordinary import unusual
from opgold.spec.origin import Origin
from opgold.spec.program import Program
from opgold.spec.tensor import Tensor

from ..faults.graphs.damage import first_node_damaged
from ..faults.graphs.run import Run
from ..judging.compare import compare
from ..semantics.expectation import expectations
from ..semantics.leeway import leeway_of
from ..semantics.recipes import answer_hash, with_inputs
from ..semantics.reference_bridge import real_outputs
from ..semantics.tolerance import judges_nothing
from .candidate import Candidate, NotAskable
from .graphs import program_golden

MAX_STORED_ANSWER = 1200
"""Bytes, for each call of a program in which libm has a part."""
_PROFILES = ("standard", "fp16")


def sound_answer(case: Case) -> list[Tensor]:
    """Of a node that has one right answer, which TFLite gives. Any other is for the op's own goldens to ask."""
    try:
        node = Candidate(load_spec(case.op), case, Origin("suite"))
    except ExpressionError as error:
        raise NotAskable(str(error)) from None
    if reasons := node.divergences or node.scope.holding(node.spec.edge):
        raise NotAskable(f"{case.op} is an edge case: {reasons[0]}")
    if any((result := Operand(t)).has_nan or result.has_inf or result.has_subnormal for t in node.answer):
        raise NotAskable(f"{case.op} leaves the normal numbers")
    return node.answer


REFERENCE = Reference(sound_answer, real_outputs)


class _Checked(Run):
    def solve(self, case: Case) -> list[Tensor]:
        return sound_answer(case)

    def outputs_for(self, feeds: Sequence[Tensor]) -> list[Tensor]:
        try:
            return self.run(0, feeds)
        except Refused as reason:
            raise NotAskable(str(reason)) from None


class GraphCandidate:
    """A valid program with whole inputs."""

    control = None

    def __init__(self, case: Case, origin: Origin) -> None:
        assert case.wiring is not None
        self.id, self.origin, self.dtype = question_id(case), origin, case.calls[0].feeds[0].kind
        self.case = replace(case, id=self.id)
        self.graph = case.wiring.graphs[0]
        self.needs_libm = any(node.op in load_steps().libm for node in self.graph.nodes)

    @cached_property
    def judged(self) -> Golden:
        """Enough of the golden to judge outputs."""
        case, (first, *later) = self.case, expectations(self.case)
        return Golden(
            id=case.id,
            op=GRAPH,
            dtype=self.dtype,
            tier="core",
            dialects=(TFLITE,),
            revision=1,
            origin=str(self.origin),
            attrs={},
            wiring=case.wiring,
            inputs=case.inputs,
            outputs=first.outputs,
            tolerances=first.tolerances,
            later_calls=tuple(LaterCall(call.feeds, *own) for call, own in zip(case.later_calls, later)),
            model=None,
        )

    def golden(self) -> Golden:
        return program_golden(self.case, self.origin, self.dtype)

    def require_telling(self) -> None:
        """Raises NotAskable where a badly wrong backend could pass, or a sound one fail by the sign of a zero."""
        for call in self.judged.calls():
            for output, tolerance in zip(call.outputs, call.tolerances):
                if output.size > 3 and (output.view() == output.view().flat[0]).all():
                    raise NotAskable("an output's elements are all equal")
                if any(judges_nothing([output], [tolerance], profile) for profile in _PROFILES):
                    raise NotAskable("zeros would pass for an output")
                if output.element.epsilon and not tolerance.standard and Operand(output).has_negative_zero:
                    raise NotAskable("the sign of a zero would be judged")
        damaged = first_node_damaged(self.case)
        if damaged and not all(compare(self.judged, [t.view() for t in damaged], profile) for profile in _PROFILES):
            raise NotAskable("the outputs would not show that its first node is wrong")

    def recipe(self, given: Sequence[Tensor | None], fills: Sequence[Fill | None], traits: Traits) -> Golden:
        """`given` has the inputs and then the later feeds, as the line holds them."""
        calls, count = self.judged.calls(), len(self.case.inputs)
        recipe = Recipe(
            fills=tuple(fills),
            answers=() if self.needs_libm else tuple(answer_hash([t.view() for t in c.outputs]) for c in calls),
            version=1,
            size=sum(len(t.data or b"") for call in calls for t in (*call.inputs, *call.outputs) if t),
            ordinary=unusual(self.case) is None,
            traits=traits,
            leeway=() if self.needs_libm else leeway_of(calls),
        )
        line = self.golden() if self.needs_libm else self._without_answers()
        feeds = filter(None, given[count:])
        later = tuple(replace(call, feeds=tuple(next(feeds) for _ in call.feeds)) for call in line.later_calls)
        return replace(line, dialects=(TFLITE,), inputs=(*given[:count],), later_calls=later, recipe=recipe, model=None)

    def _without_answers(self) -> Golden:
        later = tuple(LaterCall(call.feeds, call.outputs) for call in self.case.later_calls)
        return replace(self.judged, outputs=self.case.outputs, tolerances=(), later_calls=later)


def _with_calls(case: Case, feeds: Sequence[Sequence[Tensor]]) -> Case:
    assert case.wiring is not None
    graph, calls, resizable = case.wiring.graphs[0], [], dict[int, set[int]]()
    for own in feeds:
        run = _Checked(case)
        calls.append(Call(tuple(own), tuple(tensor.described() for tensor in run.outputs_for(own))))
        for at, tensor in (dict(zip(graph.inputs, own)) | run.made).items():
            for axis, (length, declared) in enumerate(zip(tensor.shape, graph.tensors[at].shape)):
                if length != declared:
                    resizable.setdefault(at, set()).add(axis)
    wiring = Program((replace(graph, resizable={at: tuple(sorted(axes)) for at, axes in sorted(resizable.items())}),))
    named = [replace(c, outputs=tuple(replace(t, name=o.name) for t, o in zip(c.outputs, case.outputs))) for c in calls]
    return replace(case, wiring=wiring, later_calls=tuple(named))


def posed_graph(drawn: Drawn, origin: Origin) -> tuple[GraphCandidate, list[Fill]]:
    """With the fills of its later feeds. Raises NotAskable where it would tell little."""
    case = drawn.drawing.case(drawn.outputs, drawn.unused)
    later = later_feeds(drawn.drawing.operands, case.calls[0].feeds, drawn.traits.get("calls", "once"))
    if later:
        case = _with_calls(case, [[filled(tensor, fill, ()) for tensor, fill in call] for call in later])
    candidate = GraphCandidate(case, origin)
    if candidate.needs_libm and sum(t.size * t.element.width for t in case.outputs) > MAX_STORED_ANSWER:
        raise NotAskable("its answer is too long to store")
    candidate.require_telling()
    return candidate, [fill for call in later for _, fill in call]


def graph_recipe(drawn: Drawn, origin: Origin) -> Golden:
    candidate, later_fills = posed_graph(drawn, origin)
    case, filling = candidate.case, drawn.drawing.operands.fills
    inputs = [tensor for tensor in case.inputs if tensor]
    given = [replace(t, quant=filling[t.name][0], data=None) if t.name in filling else t for t in inputs]
    given += [tensor.described() for call in case.later_calls for tensor in call.feeds]
    fills = [filling[tensor.name][1] if tensor.name in filling else None for tensor in inputs]
    forms = {node.name: str(node.form) for node in drawn.drawing.attached}
    return candidate.recipe(given, [*fills, *later_fills], drawn.traits | forms)


def recomputed_graph(stored: Golden) -> Golden:
    """Raises NotAskable where the specs no longer ask it."""
    assert stored.recipe is not None
    case = with_inputs(stored).case()
    for call in case.calls:
        _Checked(case).outputs_for(call.feeds)
    candidate = GraphCandidate(case, Origin.parse(stored.origin))
    candidate.require_telling()
    given = [*stored.inputs, *(tensor for call in stored.later_calls for tensor in call.feeds)]
    return candidate.recipe(given, stored.recipe.fills, stored.recipe.traits)
