"""Draws a program node by node, each onto tensors that exist, with the values that they have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec.structs import replace

from opgold.spec.case import GRAPH, Case
from opgold.spec.errors import Refused
from opgold.spec.expression import Expr, Rejected, evaluate
from opgold.spec.functions import all_functions
from opgold.spec.graph_patterns import Form, Step, load_steps
from opgold.spec.loader import load_spec
from opgold.spec.nodes import node_case
from opgold.spec.program import OMITTED, Graph, Node, Program
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Quant, Tensor

from .drawing import RealOutputs
from .graph_operands import MAX_ELEMENTS, Operands, Value, int8_grid

MAX_NODES = 8


@dataclass(frozen=True)
class Reference:
    """What drawing needs of the packages after this one. `answer` raises Refused or Rejected on a node unfit to ask."""

    answer: Callable[[Case], list[Tensor]]
    real_outputs: RealOutputs


class Names(dict[str, Any]):
    """Each is worked out when it is first read."""

    def __init__(self, known: Mapping[str, Any], pending: Mapping[str, Callable[[], Any]]) -> None:
        super().__init__(known)
        self.pending = dict(pending)

    def __missing__(self, name: str) -> Any:
        self[name] = self.pending[name]()
        return self[name]


@dataclass(frozen=True)
class Attached:
    name: str
    form: Form
    names: Names
    node: Node
    """Not yet wired."""
    operands: list[Value | None]
    results: list[Value]


class GraphDrawing:
    def __init__(self, operands: Operands, reference: Reference) -> None:
        self.operands, self.reference = operands, reference
        self.random: Random = operands.random
        self.attached: list[Attached] = []
        self._functions = all_functions() | operands.functions()
        self._functions.update(part=self._part, of=self._of)

    def value(self, expr: Expr, names: Names) -> Any:
        return evaluate(expr, names, self._functions)

    def lazily(self, exprs: Mapping[str, Expr], names: Names) -> dict[str, Callable[[], Any]]:
        def later(expr: Expr) -> Callable[[], Any]:
            return lambda: self.value(expr, names)

        return {name: later(expr) for name, expr in exprs.items()}

    def maker(self, value: Value) -> Attached:
        return next(node for node in self.attached if value in node.results)

    def _part(self, value: Value, index: int) -> Value:
        return self.maker(value).results[index]

    def _of(self, value: Value, name: str) -> Any:
        return self.maker(value).names[name]

    def attach(self, name: str, form: Form, x: Value, settings: Mapping[str, Callable[[], Any]] = {}) -> Value:
        """Returns one of the node's outputs. Where it raises Rejected, the program is as it was."""
        count, outer = len(self.attached), (self.operands.grid, self.operands.dtype)
        try:
            self.attached.append(self._node(name, form, x, settings))
            if len(self.attached) > MAX_NODES:
                raise Rejected(f"it has more than {MAX_NODES} nodes")
        except (Rejected, Refused) as reason:
            del self.attached[count:]
            raise Rejected(str(reason)) from None
        finally:
            self.operands.grid, self.operands.dtype = outer
        return self.random.choice(self.attached[-1].results)

    def _node(self, name: str, form: Form, x: Value, settings: Mapping[str, Callable[[], Any]]) -> Attached:
        step, spec, names = load_steps().steps[form.step], load_spec(form.op), Names({"x": x, "op": form.op}, {})
        names.pending = {**self.lazily(step.let, names), **settings}
        if not x.rank or (step.when and not self.value(step.when, names)):
            raise Rejected("the shape does not suit a node")
        grid = x.quant if _keeps_codes(spec) else None
        self.operands.grid, self.operands.dtype = grid, x.type
        operands = [self._on_grid(operand, grid) for operand in self.value(step.inputs, names)]
        attrs = {key: names[key] if key in step.let else attr.default for key, attr in spec.attrs.items()}
        count = self.value(step.outputs, names) if step.outputs else 1
        node, kind = Node(form.op, attrs, (), ()), (step.type or x.type).upper()
        case = node_case(node, [o.tensor if o else None for o in operands], [Tensor("", kind, (), x.quant)] * count)
        fitted = self._output_quant(step, spec, case, names) if kind in ("INT8", "UINT8") else None
        case = replace(case, outputs=tuple(replace(tensor, quant=fitted) for tensor in case.outputs))
        answer = self.reference.answer(case)
        if not all(0 < tensor.size <= MAX_ELEMENTS for tensor in answer):
            raise Rejected("a result is empty or too large")
        results = [Value(replace(t, name=f"{name}_{i}" if count > 1 else name)) for i, t in enumerate(answer)]
        return Attached(
            name, form, names, replace(node, version=Scope(spec, case, answer).version()), operands, results
        )

    def _on_grid(self, operand: Value | None, grid: Quant | None) -> Value | None:
        if not (operand and grid and operand.quant) or operand.quant == grid:
            return operand
        (form,) = load_steps().forms(load_steps().regrid)
        return self.attach(f"regridded{len(self.attached)}", form, operand, {"grid": lambda: grid})

    def _output_quant(self, step: Step, spec: Spec, case: Case, names: Names) -> Quant | None:
        chosen: Quant | None = self.value(step.quant, names) if step.quant else None
        if not chosen and spec.ordinary.output_quant:
            chosen = Scope(spec, case).value(spec.ordinary.output_quant)
        if not (chosen or _keeps_codes(spec)):
            if Scope(spec, case).broken_rules(case.dialect):
                raise Rejected("the shape does not suit a node")
            chosen = int8_grid(self.reference.real_outputs(case)[0], self.random.choice([1, 1.02, 1.1]))
        return chosen or case.outputs[0].quant

    def case(self, outputs: Sequence[Value] = (), unused: Sequence[Value] = ()) -> Case:
        """Its outputs are those, and whatever no node reads, unless it is `unused`. Its inputs are whole."""
        read = {operand for node in self.attached for operand in node.operands if operand}
        spoken_for = {*read, *outputs, *unused}
        given = [value for value in self.operands.given.values() if value in spoken_for]
        made = [result for node in self.attached for result in node.results]
        ends = [*outputs, *(value for value in made if value not in spoken_for)]
        self.random.shuffle(ends)
        place = {value: at for at, value in enumerate((*given, *made))}
        nodes = [
            replace(
                each.node,
                inputs=tuple(place[operand] if operand else OMITTED for operand in each.operands),
                outputs=tuple(place[result] for result in each.results),
            )
            for each in self.attached
        ]
        # An input's own entry has its quantization, which may have a scale for each channel.
        places = [Tensor(value.name, value.tensor.type, value.tensor.shape, None, value.constant) for value in given]
        graph = Graph(
            (*places, *(value.tensor.described() for value in made)),
            tuple(nodes),
            tuple(place[value] for value in given if not value.constant),
            tuple(place[value] for value in ends),
        )
        described = tuple(replace(value.tensor.described(), constant=False) for value in ends)
        return Case(GRAPH, {}, tuple(value.tensor for value in given), described, wiring=Program((graph,)))


def _keeps_codes(spec: Spec) -> bool:
    return bool(spec.moves or any(output.quantized_as for output in spec.outputs.values()))
