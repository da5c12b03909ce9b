"""Cases for the layers of a user's model that run subgraphs or keep resources."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Call, Case
from opgold.spec.errors import Refused
from opgold.spec.nodes import program_of
from opgold.spec.origin import Origin
from opgold.spec.program import OMITTED, Graph, Node, Program
from opgold.spec.program_ops import RESOURCE, load_program_op
from opgold.spec.subgraphs import called_by, reached_from
from opgold.spec.tensor import Tensor

from ..semantics.drift import PROFILES
from ..semantics.evaluator import Evaluator
from ..semantics.tolerance import judges_nothing
from .excerpts import Excerpts
from .graphs import program_golden
from .model_inputs import seeded

_NAMING_OPS = ("VAR_HANDLE", "HASHTABLE")
_PREPARING_OPS = (*_NAMING_OPS, "CALL_ONCE")
_TITLES = ("shared_name", "name")


def _resources_of(program: Program) -> dict[int, set[str]]:
    """By step, the variables and tables that a node can reach. Steps that reach none are left out."""
    graph, reached, handles = program.graphs[0], dict[int, set[str]](), dict[int, set[str]]()
    for step, node in enumerate(graph.nodes):
        inner = (own for number in reached_from(program, node) for own in program.graphs[number].nodes)
        names = {str(own.attrs) for own in (node, *inner) if own.op in _NAMING_OPS}
        for at in node.inputs:
            if at != OMITTED and graph.tensors[at].type == RESOURCE:
                names |= handles.get(at, {f"tensor {at}"})
        if names:
            reached[step] = names
            handles |= dict.fromkeys(node.outputs, names)
    return reached


def _sharing(graph: Graph, reached: dict[int, set[str]]) -> Iterator[list[int]]:
    """The steps that must run together. A CALL_ONCE joins each group that it prepares, and does not merge them."""
    groups: list[set[str]] = []
    for names in (own for step, own in reached.items() if graph.nodes[step].op != "CALL_ONCE"):
        groups = [*(group for group in groups if not group & names), names.union(*(g for g in groups if g & names))]
    for group in groups:
        yield [step for step, names in reached.items() if names & group]
    yield from ([step] for step, names in reached.items() if not any(names & group for group in groups))


class _Visiting(Evaluator):
    def __init__(self, case: Case) -> None:
        super().__init__(program_of(case))
        self.visited: set[int] = set()

    def run(self, number: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        self.visited.add(number)
        return super().run(number, inputs)


class ControlLayers:
    """Those of the first graph. `profile` must be able to judge their cases."""

    def __init__(
        self, program: Program, constant: Callable[[int, int], Tensor], profile: str, rng: np.random.Generator
    ) -> None:
        self._program, self._constant, self._profile, self._rng = program, constant, profile, rng
        self._main, self._met, self._values = program.graphs[0], list[int](), dict[int, Tensor]()
        self.resources = _resources_of(program)
        self.profiles: Sequence[str] = PROFILES
        """Those that the cases get bounds for."""
        self.visited: set[int] = set()
        """The subgraphs that some case runs."""

    def meet(self, step: int, tensors: dict[int, Tensor]) -> None:
        """With its operands and results, by position."""
        self._met.append(step)
        self._values |= tensors

    def groups(self) -> Iterator[list[int]]:
        """The steps that make one case: a layer alone, or all that share a resource."""
        yield from ([step] for step in self._met if step not in self.resources)
        yield from _sharing(self._main, {step: self.resources[step] for step in self._met if step in self.resources})

    def goldens(self, steps: Sequence[int], within: str) -> list[Golden]:
        """Raises Refused where they cannot be judged.

        After the case as the model runs it come those that take other branches, or that show the state in later calls.
        """
        nodes = [self._main.nodes[step] for step in steps]
        case, name = self._case(nodes), f"{'+'.join(map(str, steps))}{within}"
        others = sorted({called for node in nodes for called in reached_from(self._program, node)})
        title = next((str(n.attrs[key]) for n in nodes for key in _TITLES if key in n.attrs), case.outputs[0].name)
        goldens = [self._golden(case, Origin("layer", f"{name} ({title[:80]})"), others)]
        for how, variant in (*_other_branches(case), *([self._repeated(case)] if steps[0] in self.resources else ())):
            with suppress(Refused):
                goldens.append(self._golden(variant, Origin("layer", f"{name} ({title[:80]}, {how})"), others))
        return goldens

    def _case(self, nodes: list[Node]) -> Case:
        graph, values, made = self._main, self._values, [at for node in nodes for at in node.outputs]
        op = next((node.op for node in nodes if node.op not in _PREPARING_OPS), nodes[0].op)
        read = dict.fromkeys(at for node in nodes for at in node.inputs if at != OMITTED and at not in made)
        fed = [at for at in read if not graph.tensors[at].constant]
        if any(at not in values or values[at].type == RESOURCE for at in fed):
            raise Refused("it needs a tensor or a handle that the reference cannot supply")
        outputs = [at for at in made if graph.tensors[at].type != RESOURCE]
        shapes = {at: tensor.shape for at, tensor in values.items() if tensor.type != RESOURCE}
        # What is assigned last must be read, or a single call would not show it.
        last = {node.inputs[0]: node.inputs[1] for node in nodes if node.op == "ASSIGN_VARIABLE"}
        for handle, assigned in last.items():
            outputs.append(len(graph.tensors))
            own = graph.tensors[assigned]
            held = Tensor(f"{own.name}_as_held", own.type, shapes.get(assigned, own.shape), own.quant)
            graph = replace(graph, tensors=(*graph.tensors, held))
            nodes = [*nodes, Node("READ_VARIABLE", {}, (handle,), (outputs[-1],))]
        if not outputs:
            raise Refused("no output shows what it does")
        program = Program((graph, *self._program.graphs[1:]))
        return Excerpts(program, self._constant, shapes, values.__getitem__).case(op, nodes, fed, outputs)

    def _repeated(self, case: Case) -> tuple[str, Case]:
        first = case.calls[0]
        # Other plain integers could be indices or shapes that the model does not take.
        other = tuple(seeded(t, self._rng) if t.quant or t.element.epsilon else t for t in first.feeds)
        return "in three calls", replace(case, later_calls=(Call(other, case.outputs), first))

    def _golden(self, case: Case, origin: Origin, others: Sequence[int]) -> Golden:
        run = _Visiting(case)
        for call in case.calls:
            run.run(0, call.feeds)
        kinds = (t.kind for t in (*case.calls[0].feeds[load_program_op(case.op).selects :], *case.outputs))
        golden = program_golden(case, origin, next(kinds), profiles=self.profiles)
        if all(judges_nothing(call.outputs, call.tolerances, self._profile) for call in golden.calls()):
            raise Refused(f"zeros would pass for it under {self._profile}")
        self.visited |= {others[place - 1] for place in run.visited if place}
        return golden


def _other_branches(case: Case) -> Iterator[tuple[str, Case]]:
    """The same case with each other value of a condition or an index that is fed."""
    assert case.wiring is not None
    main = case.wiring.graphs[0]
    for node in main.nodes:
        if load_program_op(node.op).selects and (at := node.inputs[0]) in main.inputs and (own := case.inputs[at]):
            for index in range(len([*called_by(node)])):
                if (other := own.holding(np.full(own.shape, index))) != own:
                    inputs = (*case.inputs[:at], other, *case.inputs[at + 1 :])
                    yield f"with {own.name} {other.view().item()}", replace(case, inputs=inputs)
