"""A case as a program, and one node of a program as a case."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from .case import Case
from .errors import Refused
from .loader import declarations_of, spec_files
from .program import OMITTED, Graph, Node, Program
from .scope import by_name
from .tensor import Tensor
from .types import TYPES

_UNUSED_INTERMEDIATE = Tensor("unused", "FLOAT32", (0,))


@cache
def _operands_of_part(op: str, part: str) -> tuple[int, ...]:
    declared = declarations_of(op).inputs.values() if op in spec_files() else ()
    return tuple(at for at, operand in enumerate(declared) if operand.part == part)


def state_operands(op: str) -> tuple[int, ...]:
    """Their positions among the inputs. A case has each as a constant with its value, and a model as a variable."""
    return _operands_of_part(op, "state")


def program_of(case: Case, version: int = 1) -> Program:
    """With the data of its constants. `version` is the op's, where the case is one op."""
    given = [tensor for tensor in case.inputs if tensor]
    if case.wiring:
        main, *others = case.wiring.graphs
        return Program((replace(main, tensors=(*given, *main.tensors[len(given) :])), *others))
    positions = iter(range(len(given)))
    operands = [next(positions) if tensor else OMITTED for tensor in case.inputs]
    state = tuple(operands[at] for at in state_operands(case.op))
    inner = [operands.pop() for _ in _operands_of_part(case.op, "intermediate")][::-1]
    while operands[-1] == OMITTED and [*declarations_of(case.op).inputs.values()][-1 - len(inner)].omitted_as != "-1":
        operands.pop()
    fed = tuple(at for at, tensor in enumerate(given) if not tensor.constant)
    outputs = tuple(range(len(given), len(given) + len(case.outputs)))
    tensors = [*given, *case.outputs]
    for at in {*state, *inner} - {OMITTED}:
        tensors[at] = replace(tensors[at], shape=tensors[at].shape if at in state else (0,), constant=False, data=None)
    node = Node(case.op, case.attrs, tuple(operands), outputs, version, _intermediates(inner, tensors))
    resizable = {}
    calls = case.calls if case.later_calls else ()
    for at, *each_call in zip((*fed, *outputs), *[(*call.feeds, *call.outputs) for call in calls]) if calls else ():
        if axes := [axis for axis, dims in enumerate(zip(*(t.shape for t in each_call))) if len({*dims}) > 1]:
            resizable[at] = tuple(axes)
    return Program((Graph(tuple(tensors), (node,), fed, outputs, state, resizable),))


def _intermediates(positions: list[int], tensors: list[Tensor]) -> tuple[int, ...]:
    """A node has all or none. As the converter does, this appends an empty float tensor for each that is omitted."""
    if all(at == OMITTED for at in positions):
        return ()
    for place, at in enumerate(positions):
        if at == OMITTED:
            positions[place] = len(tensors)
            tensors.append(replace(_UNUSED_INTERMEDIATE, name=f"unused_intermediate_{place}"))
    return tuple(positions)


def intermediates_of(graph: Graph, node: Node) -> list[Tensor | None]:
    """As a case has them: a constant zero that carries the quantization, or nothing where there is none."""
    tensors = (graph.tensors[at] for at in node.intermediates)
    return [replace(t, constant=True).holding(0) if t.quant and t.kind in TYPES else None for t in tensors]


def node_case(
    node: Node,
    operands: Sequence[Tensor | None],
    results: Sequence[Tensor],
    intermediates: Sequence[Tensor | None] = (),
) -> Case:
    """Its tensors are named as the spec names them. `results` describes the outputs."""
    if node.op not in spec_files():
        raise Refused(f"{node.op} has no spec")
    spec = declarations_of(node.op)
    given = [*operands, *[None] * (len(spec.inputs) - len(operands))]
    if (inner := _operands_of_part(node.op, "intermediate")) and any(intermediates):
        if len(intermediates) != len(inner):
            raise Refused(f"{node.op} has no spec for {len(intermediates)} intermediates")
        given[inner[0] :] = intermediates
    inputs: list[Tensor | None] = []
    for name, group in by_name(spec.inputs, given).items():
        declared = spec.inputs[name]
        if not declared.optional and not all(group):
            raise Refused(f"{node.op} lacks its operand {name}")
        inputs += [t and replace(t, name=f"{name}_{i}" if declared.count else name) for i, t in enumerate(group)]
    outputs = [
        replace(tensor.described(), name=f"{name}_{i}" if spec.outputs[name].count else name, constant=False)
        for name, described in by_name(spec.outputs, results).items()
        for i, tensor in enumerate(described)
    ]
    if len(inputs) != len(given) or len(outputs) != len(results) or len(outputs) < len(spec.outputs):
        raise Refused(f"{node.op} cannot have {len(operands)} inputs and {len(results)} outputs")
    if foreign := [tensor.type for tensor in (*inputs, *outputs) if tensor and tensor.kind not in TYPES]:
        raise Refused(f"{node.op} has no spec for the type {foreign[0]}")
    return Case(node.op, node.attrs, tuple(inputs), tuple(outputs))


def layers_of(case: Case) -> Iterator[Case]:
    """Each of its nodes as a case of one op. A computed tensor has no values."""
    if not case.wiring:
        yield case
        return
    for graph in program_of(case).graphs:
        for node in graph.nodes:
            operands = [None if at == OMITTED else graph.tensors[at] for at in node.inputs]
            results = [graph.tensors[at] for at in node.outputs]
            defined = node.op in spec_files()
            yield (
                node_case(node, operands, results, intermediates_of(graph, node))
                if defined
                else Case(node.op, {}, (*operands,), (*results,))
            )
