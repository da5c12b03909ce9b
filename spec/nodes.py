"""A case as a program, and one node of a program as a case."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from .case import Case
from .errors import Refused
from .loader import load_spec, spec_files
from .program import OMITTED, Graph, Node, Program
from .scope import by_name
from .tensor import Tensor
from .types import TYPES


def program_of(case: Case, version: int = 1) -> Program:
    """With the data of its constants. `version` is the op's, where the case is one op."""
    given = [tensor for tensor in case.inputs if tensor]
    if case.wiring:
        main, *others = case.wiring.graphs
        return Program((replace(main, tensors=(*given, *main.tensors[len(given) :])), *others))
    positions = iter(range(len(given)))
    operands = [next(positions) if tensor else OMITTED for tensor in case.inputs]
    while operands[-1] == OMITTED and [*load_spec(case.op).inputs.values()][-1].omitted_as != "-1":
        operands.pop()
    fed = tuple(at for at, tensor in enumerate(given) if not tensor.constant)
    outputs = tuple(range(len(given), len(given) + len(case.outputs)))
    node = Node(case.op, case.attrs, tuple(operands), outputs, version)
    resizable = {}
    for at, *each_call in zip((*fed, *outputs), *((*call.feeds, *call.outputs) for call in case.calls)):
        if axes := [axis for axis, dims in enumerate(zip(*(t.shape for t in each_call))) if len({*dims}) > 1]:
            resizable[at] = tuple(axes)
    return Program((Graph((*given, *case.outputs), (node,), fed, outputs, resizable=resizable),))


def node_case(node: Node, operands: Sequence[Tensor | None], results: Sequence[Tensor]) -> Case:
    """Its tensors are named as the spec names them. `results` describes the outputs."""
    if node.op not in spec_files():
        raise Refused(f"{node.op} has no spec")
    spec = load_spec(node.op)
    given = [*operands, *[None] * (len(spec.inputs) - len(operands))]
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
            yield node_case(node, operands, results) if defined else Case(node.op, {}, (*operands,), (*results,))
