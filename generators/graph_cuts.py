"""Smaller programs than a given one, for shrinking."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.nodes import program_of
from opgold.spec.program import OMITTED, Graph, Program
from opgold.spec.tensor import Tensor


def smaller_graphs(case: Case, made: Mapping[int, Tensor]) -> Iterator[Case]:
    """With its first call alone, and without each node. `made` has what the nodes give in the first call."""
    graph = program_of(case).graphs[0]
    steps = range(len(graph.nodes))
    if case.later_calls:
        yield _part(case, graph, made, [*steps])
    for gone in reversed(steps) if len(steps) > 1 else ():
        kept = [step for step in steps if step != gone]
        if (part := _part(case, graph, made, kept)).feeds:
            yield part


def _part(case: Case, graph: Graph, made: Mapping[int, Tensor], kept: list[int]) -> Case:
    """What the nodes read and no longer make becomes an input, and what they make for no reader an output."""
    nodes = [graph.nodes[step] for step in kept]
    results = [at for node in nodes for at in node.outputs]
    read = {at for node in nodes for at in node.inputs} - {OMITTED}
    given = sorted(read.difference(results))
    place = {at: new for new, at in enumerate((*given, *results))} | {OMITTED: OMITTED}
    inputs = [replace(made[at], name=graph.tensors[at].name) if at in made else graph.tensors[at] for at in given]
    ends = [at for at in results if at in graph.outputs or at not in read]
    part = Graph(
        tuple(tensor.described() for tensor in (*inputs, *(graph.tensors[at] for at in results))),
        tuple(
            replace(n, inputs=(*(place[at] for at in n.inputs),), outputs=(*(place[at] for at in n.outputs),))
            for n in nodes
        ),
        tuple(at for at, tensor in enumerate(inputs) if not tensor.constant),
        tuple(place[at] for at in ends),
    )
    return Case(case.op, {}, tuple(inputs), tuple(graph.tensors[at] for at in ends), wiring=Program((part,)))
