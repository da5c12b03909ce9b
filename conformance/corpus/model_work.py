"""What a layer of a user's model costs the reference, before anything is computed."""

from contextlib import suppress

from opgold.spec.errors import Refused
from opgold.spec.expression import ExpressionError
from opgold.spec.loader import load_spec
from opgold.spec.nodes import node_case
from opgold.spec.program import OMITTED, Graph, Node, Program
from opgold.spec.scope import Scope
from opgold.spec.subgraphs import reached_from

_ELEMENT_WORK = 10


def layer_work(program: Program, node: Node) -> int:
    """Of a node of the first graph. Each subgraph counts once, since only running a loop tells how often it turns."""
    inner = (program.graphs[number] for number in reached_from(program, node))
    return _work(program.graphs[0], node) + sum(_work(graph, own) for graph in inner for own in graph.nodes)


def _work(graph: Graph, node: Node) -> int:
    """From the declared shapes alone."""
    operands, results = (
        [graph.tensors[at] if at != OMITTED else None for at in side] for side in (node.inputs, node.outputs)
    )
    work = _ELEMENT_WORK * sum(tensor.size for tensor in (*operands, *results) if tensor)
    with suppress(Refused, ExpressionError):
        case = node_case(node, operands, [*filter(None, results)])
        spec = load_spec(node.op)
        work += int(Scope(spec, case).value(spec.work)) if spec.work else 0
    return work
