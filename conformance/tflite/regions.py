"""A StableHLO op's body is a subgraph in a model. To opgold it is an option, which names what the body computes."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from opgold.spec.loader import declarations_of, spec_files
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import Tensor

_REPLACE = "REPLACE"
_SPELLINGS = {
    "ADD": ("STABLEHLO_ADD", "ADD"),
    "MUL": ("STABLEHLO_MULTIPLY", "MUL"),
    "MAXIMUM": ("STABLEHLO_MAXIMUM", "MAXIMUM"),
    "MINIMUM": ("STABLEHLO_MINIMUM", "MINIMUM"),
    "ALL": ("LOGICAL_AND", "STABLEHLO_AND"),
    "ANY": ("LOGICAL_OR", "STABLEHLO_OR"),
}
"""The ops that such a body may be. The first is written."""


@cache
def _region_options(op: str) -> list[str]:
    return [name for name, attr in declarations_of(op).attrs.items() if attr.region] if op in spec_files() else []


def _bodies(program: Program) -> Iterator[tuple[Graph, Node, str]]:
    return (
        (graph, node, name) for graph in program.graphs for node in graph.nodes for name in _region_options(node.op)
    )


def _with_options(program: Program, changes: dict[int, dict[str, object]]) -> tuple[Graph, ...]:
    """`changes` goes by the identity of a node."""
    return tuple(
        replace(graph, nodes=tuple(replace(node, attrs=node.attrs | changes.get(id(node), {})) for node in graph.nodes))
        for graph in program.graphs
    )


def with_bodies(program: Program) -> Program:
    """With a subgraph for each such option, which then holds its index."""
    added: list[Graph] = []
    changes: dict[int, dict[str, object]] = {}
    for graph, node, name in _bodies(program):
        changes.setdefault(id(node), {})[name] = len(program.graphs) + len(added)
        added.append(_body(node.attrs[name], graph.tensors[node.inputs[0]]))
    return Program((*_with_options(program, changes), *added)) if added else program


def _body(function: str, operand: Tensor) -> Graph:
    scalars = tuple(Tensor(name, operand.type, (), operand.quant) for name in ("lhs", "rhs", "result"))
    if function not in _SPELLINGS:
        return Graph(scalars[:2], (), (0, 1), (int(function == _REPLACE),))
    return Graph(scalars, (Node(_SPELLINGS[function][0], {}, (0, 1), (2,)),), (0, 1), (2,))


def with_named_bodies(program: Program) -> tuple[Program, set[int]]:
    """Of a model as it was read. Also gives the subgraphs that have become options."""
    named, changes = set[int](), dict[int, dict[str, object]]()
    for _, node, name in _bodies(program):
        number = node.attrs[name]
        function = _function_of(program.graphs[number]) if 0 < number < len(program.graphs) else None
        changes.setdefault(id(node), {})[name] = function or f"subgraph {number}"
        named |= {number} if function else set()
    return Program(_with_options(program, changes)) if changes else program, named


def _function_of(body: Graph) -> str | None:
    if len({*body.inputs}) != 2 or len(body.nodes) > 1:
        return None
    if not body.nodes:
        return _REPLACE if body.outputs == body.inputs[1:] else None
    (node,) = body.nodes
    is_plain = node.attrs.get("fused_activation_function", "NONE") == "NONE"
    if not is_plain or sorted(node.inputs) != sorted(body.inputs) or node.outputs != body.outputs:
        return None
    return next((function for function, ops in _SPELLINGS.items() if node.op in ops), None)
