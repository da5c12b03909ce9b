"""The goldens of the op GRAPH. They follow from their YAML alone: nothing is drawn."""

import math
import zlib

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden, Tolerance
from opgold.spec.case import GRAPH, Case, question_id
from opgold.spec.errors import SpecError
from opgold.spec.expression import evaluate
from opgold.spec.functions import CONSTANTS, all_functions
from opgold.spec.functions.basic import quant
from opgold.spec.graph_schema import GraphNode, GraphSpec, GraphTensor, load_graphs
from opgold.spec.loader import load_spec
from opgold.spec.program import Graph, Node
from opgold.spec.tensor import Quant, Tensor

from ..semantics.evaluation import node_case
from ..semantics.reference_bridge import real_outputs
from ..tflite.builder import build_model
from .candidate import DIALECTS, Candidate, NotAskable

_QUANTS = {None: quant(0.047, -9), "weights": quant(0.013), "bias": quant(0.047 * 0.013)}


def graph_goldens() -> list[Golden]:
    return [_golden(name, spec, kind) for name, spec in load_graphs().items() for kind in spec.types]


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


def _output_quant(declared: GraphNode, case: Case) -> Quant | None:
    """Moves and activations keep their input's, so that an earlier op's one step of error stays one step."""
    spec = load_spec(declared.op)
    source = next(t for t in case.inputs if t and t.name.startswith(spec.data_name))
    if spec.moves or len(case.inputs) == 1 or not source.quant:
        return source.quant if case.outputs[0].type == source.type else None
    reals = real_outputs(replace(case, outputs=tuple(replace(t, quant=source.quant) for t in case.outputs)))[0]
    return quant(float(f"{np.abs(reals).max() / 110:.3g}"), 7)


class _Builder:
    def __init__(self, spec: GraphSpec, kind: str) -> None:
        self.kind = kind
        self.tensors = [
            _given(name, declared, kind, constant)
            for section, constant in ((spec.inputs, False), (spec.constants, True))
            for name, declared in section.items()
        ]
        self.nodes: list[Node] = []
        self.tolerances: dict[str, Tolerance] = {}
        self.lines: list[str] = []

    def position(self, name: str) -> int:
        return [tensor.name for tensor in self.tensors].index(name)

    def add(self, names: list[str], declared: GraphNode) -> None:
        spec, first = load_spec(declared.op), len(self.tensors)
        attrs = {name: attr.default for name, attr in spec.attrs.items()} | declared.attrs
        inputs, outputs = tuple(map(self.position, declared.inputs)), tuple(range(first, first + len(names)))
        node = Node(declared.op, attrs, inputs, outputs)
        blanks = [Tensor(name, (declared.type or self.kind).upper(), ()) for name in names]
        case = node_case(Graph((*self.tensors, *blanks), (), (), ()), node, dict(enumerate(self.tensors)))
        fitted = _output_quant(declared, case)
        candidate = Candidate(spec, replace(case, outputs=tuple(replace(t, quant=fitted) for t in case.outputs)), "")
        for name, tensor, tolerance in zip(
            names, candidate.answer, candidate.judged.tolerances or [Tolerance()] * len(names)
        ):
            self.tensors.append(replace(tensor, name=name))
            inherited = (self.tolerances[source] for source in declared.inputs if source in self.tolerances)
            steps = next((t for t in (tolerance, *inherited) if t.standard), tolerance) if tensor.quant else tolerance
            self.tolerances[name] = replace(steps, bias=None)
        self.nodes.append(Node(declared.op, attrs, inputs, outputs, candidate.scope.version()))
        options = (f"{name}={value}" for name, value in sorted(declared.attrs.items()))
        scaled = f" at scale {np.float32(fitted.scales[0])!s}" if fitted else ""
        self.lines.append(f"{', '.join(names)} = {declared.op}({', '.join([*declared.inputs, *options])}){scaled}")


def _golden(name: str, spec: GraphSpec, kind: str) -> Golden:
    builder = _Builder(spec, kind)
    given = tuple(builder.tensors)
    for key, declared in spec.nodes.items():
        try:
            builder.add(key.split(), declared)
        except NotAskable as reason:
            raise SpecError(f"the graph {name}: {key}: {reason}") from None
    read = {source for node in spec.nodes.values() for source in node.inputs}
    for tensor in builder.tensors[len(given) :]:
        if tensor.name in read and tensor.element.epsilon and (tensor.view() * 4 % 1).any():
            raise SpecError(f"the graph {name}: {tensor.name} is not exact, so its error would reach the outputs")
    positions = tuple(map(builder.position, spec.outputs or [*spec.nodes][-1].split()))
    outputs = tuple(builder.tensors[at] for at in positions)
    case = Case(GRAPH, {"nodes": "; ".join(builder.lines)}, given, outputs)
    return Golden(
        id=question_id(case),
        op=GRAPH,
        dtype=kind,
        tier="core",
        dialects=DIALECTS,
        revision=1,
        origin=f"graph {name}",
        covers=(name,),
        attrs=case.attrs,
        inputs=given,
        outputs=outputs,
        tolerances=tuple(builder.tolerances[tensor.name] for tensor in outputs),
        model=build_model(
            Graph(tuple(builder.tensors), tuple(builder.nodes), tuple(range(len(spec.inputs))), positions)
        ),
    )
