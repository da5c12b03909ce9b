"""Runs a plan's lines on sample values. Each op that a line calls becomes a node of the graph that is open."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import Refused, SpecError
from opgold.spec.expression import Expr, Rejected, evaluate
from opgold.spec.functions import all_functions
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.nodes import node_case
from opgold.spec.program import OMITTED, Graph, Node
from opgold.spec.program_ops import RESOURCE, Line, load_program_op, program_ops, signature
from opgold.spec.scope import Scope
from opgold.spec.tensor import Quant, Tensor
from opgold.spec.types import TYPES

from .graph_operands import Value
from .program_operands import Handle, ProgramOperands


@dataclass
class Traced:
    number: int
    inputs: list[Value]
    outputs: list[Value] = field(default_factory=list)
    nodes: list[tuple[Node, Sequence[Value | None], Sequence[Value]]] = field(default_factory=list)

    def given(self) -> list[Value]:
        """Its inputs, and then its constants."""
        read = (*(operand for _, operands, _ in self.nodes for operand in operands), *self.outputs)
        return [*self.inputs, *dict.fromkeys(value for value in read if value and value.constant)]

    def graph(self) -> Graph:
        values = [*self.given(), *(result for _, _, results in self.nodes for result in results)]
        place = {value: at for at, value in enumerate(values)}

        def placed(listed: Sequence[Value | None]) -> tuple[int, ...]:
            if strangers := [value.name for value in listed if value and value not in place]:
                raise SpecError(f"subgraph {self.number} reads {strangers[0] or 'a tensor'} of another graph")
            return tuple(place[value] if value else OMITTED for value in listed)

        # A signature needs names that differ.
        names = [value.name for value in values]
        names = [own if own and own not in names[:at] else f"{own or 't'}_{at}" for at, own in enumerate(names)]
        tensors = (value.tensor if value.constant and self.number else value.tensor.described() for value in values)
        return Graph(
            tuple(replace(tensor, name=name) for tensor, name in zip(tensors, names)),
            tuple(replace(node, inputs=placed(read), outputs=placed(made)) for node, read, made in self.nodes),
            placed(self.inputs),
            placed(self.outputs),
        )


class Tracer:
    """`answer` gives a node's outputs, and raises Refused or Rejected on one that is unfit to ask."""

    def __init__(
        self,
        operands: ProgramOperands,
        names: Mapping[str, Any],
        routines: Mapping[str, list[Line]],
        answer: Callable[[Case], list[Tensor]],
    ) -> None:
        self.graphs: list[Traced] = []
        self._names, self._answer, self._open = names, answer, list[Traced]()
        self._functions = all_functions() | operands.functions()
        self._functions["graph"] = self._subgraph
        self._functions |= {op: partial(self._computed, op) for op in spec_files()}
        self._functions |= {op: partial(self._controlled, op) for op in program_ops()}
        for written, lines in routines.items():
            name, parameters = signature(written)
            self._functions[name] = partial(self._routine, parameters, lines)

    def value(self, expr: Expr, **local: Any) -> Any:
        return evaluate(expr, ChainMap(local, self._names), self._functions)  # type: ignore[arg-type]

    def main(self, feeds: Mapping[str, Value | None], lines: list[Line]) -> Traced:
        for name, feed in feeds.items():
            if feed:
                feed.name = name
        return self._traced(partial(self._routine, [*feeds], lines), [*feeds.values()])

    def _routine(self, parameters: list[str], lines: list[Line], *arguments: Any) -> Any:
        local, result = dict(zip(parameters, arguments, strict=True)), None
        for line in lines:
            result = self.value(line.expr, **local)
            for name, value in zip(line.names, result if len(line.names) > 1 else [result], strict=bool(line.names)):
                local[name] = value
                if isinstance(value, Value) and not value.name:
                    value.name = name
        return result

    def _subgraph(self, routine: Callable[..., Any], arguments: Sequence[Any]) -> Traced:
        """The tensors among the arguments become its inputs."""
        return self._traced(routine, _copied(arguments))

    def _traced(self, routine: Callable[..., Any], arguments: Sequence[Any]) -> Traced:
        traced = Traced(len(self.graphs), flat(arguments))
        self.graphs.append(traced)
        self._open.append(traced)
        traced.outputs = flat(routine(*arguments))
        return self._open.pop()

    def _add(self, node: Node, operands: Sequence[Value | None], results: list[Value]) -> Value | list[Value]:
        self._open[-1].nodes.append((node, operands, results))
        return results[0] if len(results) == 1 else results

    def _computed(
        self, op: str, *operands: Value | None, quant: Quant | None = None, type: str = "", **given: Any
    ) -> Any:
        """By default its output has the spec's type, and the quantization of the first operand of that type."""
        spec, present = load_spec(op), flat(operands)
        node = Node(op, {name: attr.default for name, attr in spec.attrs.items()} | given, (), ())
        written = next(iter(spec.outputs.values())).type
        typed = {declared.type: value.type for declared, value in zip(spec.inputs.values(), operands) if value}
        kind = type or (written if written in TYPES else typed.get(written, present[0].type))
        grid = quant or next((value.quant for value in present if value.type == kind), None)
        tensors = [value.tensor if value else None for value in operands]
        case = node_case(node, tensors, [Tensor("", kind.upper(), (), grid)])
        try:
            answer = self._answer(case)
        except Refused as reason:
            raise Rejected(str(reason)) from None
        node = replace(node, version=Scope(spec, case, answer).version())
        return self._add(node, operands, [Value(replace(tensor, name="")) for tensor in answer])

    def _controlled(self, op: str, *operands: Any, like: Any = None, **given: Any) -> Any:
        """Only the evaluator knows what it gives, so its definition names samples."""
        definition, inputs = load_program_op(op), flat(operands)
        attrs = {name: attr.default for name, attr in definition.attrs.items()} | given
        samples = self.value(definition.results, inputs=inputs, like=like, **attrs)
        results = _copied(samples.outputs if isinstance(samples, Traced) else flat(samples))
        return self._add(Node(op, {name: _numbered(value) for name, value in attrs.items()}, (), ()), inputs, results)


def flat(*nested: Any) -> list[Value]:
    """The tensors among them."""
    lists = (flat(*item) if isinstance(item, list | tuple) else [item] for item in nested)
    return [item for listed in lists for item in listed if isinstance(item, Value)]


def _copied(item: Any) -> Any:
    if isinstance(item, list | tuple):
        return [*map(_copied, item)]
    if not isinstance(item, Value):
        return item
    return Handle(item.shape) if item.tensor.type == RESOURCE else Value(replace(item.tensor, name="", constant=False))


def _numbered(option: Any) -> Any:
    if isinstance(option, list):
        return [*map(_numbered, option)]
    return option.number if isinstance(option, Traced) else option
