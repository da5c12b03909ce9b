"""A declared graph as a case. It follows from its YAML alone: nothing is drawn."""

import math
import zlib
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import GRAPH, Case, question_id
from opgold.spec.errors import SpecError
from opgold.spec.expression import evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.functions.basic import quant
from opgold.spec.graph_schema import GraphNode, GraphSpec, GraphTensor
from opgold.spec.loader import load_spec
from opgold.spec.nodes import node_case
from opgold.spec.program import Graph, Node, Program
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import Quant, Tensor

from .drawing import RealOutputs

_QUANTS = {None: quant(0.047, -9), "weights": quant(0.013), "bias": quant(0.047 * 0.013)}


def _given(name: str, declared: GraphTensor, kind: str, constant: bool) -> Tensor:
    quantized = kind == "int8" and not declared.type
    own = declared.type or ("int32" if quantized and declared.role == "bias" else kind)
    given = evaluate(declared.quant, CONSTANTS, all_functions()) if declared.quant else None
    tensor = Tensor(name, own.upper(), (), _QUANTS[declared.role] if quantized else given, constant)
    if declared.value:
        values = np.array(evaluate(declared.value, CONSTANTS, all_functions()))
    else:
        # Plain arithmetic, so that no library's random numbers can change a stored question.
        period = 251 if own == "int8" else 4001 if own == "int32" else 7 if declared.role else 23
        steps = np.arange(math.prod(declared.shape or []))
        values = (steps * steps * 3 + steps * 101 + zlib.crc32(name.encode())) % period - period // 2
    return tensor.holding(values if declared.shape is None else values.reshape(declared.shape))


class GrowingGraph:
    """Each node's outputs take their shapes and quantization from its answer to the tensors that exist."""

    def __init__(self, given: list[Tensor], answer: Callable[[Case], list[Tensor]], real_outputs: RealOutputs) -> None:
        self.tensors, self._answer, self._real_outputs = list(given), answer, real_outputs
        self.nodes: list[Node] = []

    def position(self, name: str) -> int:
        return [tensor.name for tensor in self.tensors].index(name)

    def add(self, names: list[str], declared: GraphNode, kind: str) -> None:
        spec, first = load_spec(declared.op), len(self.tensors)
        attrs = {name: attr.default for name, attr in spec.attrs.items()} | declared.attrs
        node = Node(declared.op, attrs, (*map(self.position, declared.inputs),), (*range(first, first + len(names)),))
        blanks = [Tensor(name, (declared.type or kind).upper(), ()) for name in names]
        case = node_case(node, [self.tensors[at] for at in node.inputs], blanks)
        case = _with_output_quant(case, self._output_quant(case))
        answer = self._answer(case)
        self.tensors += [replace(tensor, name=name) for name, tensor in zip(names, answer)]
        self.nodes.append(replace(node, version=Scope(spec, case, answer).version()))

    def _output_quant(self, case: Case) -> Quant | None:
        """Moves and activations keep their input's, so that an earlier op's one step of error stays one step."""
        spec = load_spec(case.op)
        source = data_operand(spec, case)
        if spec.moves or len(case.inputs) == 1 or not source.quant:
            return source.quant if case.outputs[0].type == source.type else None
        reals = self._real_outputs(_with_output_quant(case, source.quant))[0]
        return quant(float(f"{np.abs(reals).max() / 110:.3g}"), 7)


def _with_output_quant(case: Case, given: Quant | None) -> Case:
    return replace(case, outputs=tuple(replace(tensor, quant=given) for tensor in case.outputs))


def declared_graph(
    spec: GraphSpec, kind: str, answer: Callable[[Case], list[Tensor]], real_outputs: RealOutputs
) -> Case:
    given = [
        _given(name, declared, kind, constant)
        for section, constant in ((spec.inputs, False), (spec.constants, True))
        for name, declared in section.items()
    ]
    growing = GrowingGraph(given, answer, real_outputs)
    for names, declared in spec.nodes.items():
        growing.add(names.split(), declared, kind)
    tensors = growing.tensors
    for tensor in (tensors[at] for node in growing.nodes for at in node.inputs if at >= len(given)):
        if tensor.element.epsilon and (tensor.view() * 4 % 1).any():
            raise SpecError(f"{tensor.name} is not exact, so its error would reach the outputs")
    outputs = tuple(map(growing.position, spec.outputs or [*spec.nodes][-1].split()))
    described = tuple(tensor.described() for tensor in tensors)
    graph = Graph(described, tuple(growing.nodes), tuple(range(len(spec.inputs))), outputs)
    case = Case(GRAPH, {}, tuple(given), tuple(described[at] for at in outputs), wiring=Program((graph,)))
    return replace(case, id=_declared_id(spec, case, graph))


def _declared_id(spec: GraphSpec, case: Case, graph: Graph) -> str:
    """Frozen, as released ids are: the wiring is hashed as this text."""
    lines = []
    for (names, declared), node in zip(spec.nodes.items(), graph.nodes):
        options = (f"{name}={value}" for name, value in sorted(declared.attrs.items()))
        fitted = graph.tensors[node.outputs[0]].quant
        scaled = f" at scale {np.float32(fitted.scales[0])!s}" if fitted else ""
        lines.append(f"{', '.join(names.split())} = {node.op}({', '.join([*declared.inputs, *options])}){scaled}")
    return question_id(replace(case, attrs={"nodes": "; ".join(lines)}, wiring=None))
