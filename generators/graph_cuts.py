"""Smaller programs than a given one, for shrinking."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from opgold.spec.case import Call, Case
from opgold.spec.nodes import program_of
from opgold.spec.program import OMITTED, Graph, Program
from opgold.spec.tensor import Tensor


def smaller_graphs(case: Case, made: Sequence[Mapping[int, Tensor]]) -> Iterator[Case]:
    """With its first call alone, without each node, and without its last call. `made` has what each call computes."""
    graph = program_of(case).graphs[0]
    steps = range(len(graph.nodes))
    values = [{**dict(zip(graph.inputs, call.feeds)), **own} for call, own in zip(case.calls, made)]
    if case.later_calls:
        yield _part(case, replace(graph, resizable={}), values[:1], [*steps])
    for gone in reversed(steps) if len(steps) > 1 else ():
        kept = [step for step in steps if step != gone]
        if (part := _part(case, graph, values, kept)).feeds:
            yield part
    if case.later_calls:
        yield _part(case, graph, values[:-1], [*steps])


def _part(case: Case, graph: Graph, values: Sequence[Mapping[int, Tensor]], kept: list[int]) -> Case:
    """What the nodes read and no longer make becomes an input, and what they make for no reader an output."""
    nodes = [graph.nodes[step] for step in kept]
    results = [at for node in nodes for at in node.outputs]
    read = {at for node in nodes for at in node.inputs} - {OMITTED}
    given = sorted(read.difference(results))
    place = {at: new for new, at in enumerate((*given, *results))} | {OMITTED: OMITTED}
    first, *later = ({at: replace(t, name=graph.tensors[at].name) for at, t in own.items()} for own in values)
    inputs = [first.get(at, graph.tensors[at]) for at in given]
    ends = [at for at in results if at in graph.outputs or at not in read]
    part = Graph(
        tuple(tensor.described() for tensor in (*inputs, *(graph.tensors[at] for at in results))),
        tuple(
            replace(n, inputs=(*(place[at] for at in n.inputs),), outputs=(*(place[at] for at in n.outputs),))
            for n in nodes
        ),
        tuple(at for at, tensor in enumerate(inputs) if not tensor.constant),
        tuple(place[at] for at in ends),
        resizable={place[at]: axes for at, axes in graph.resizable.items() if at in place},
    )
    calls = tuple(
        Call(tuple(own[at] for at in given if at in own), tuple(own[at].described() for at in ends)) for own in later
    )
    outputs = tuple(graph.tensors[at] for at in ends)
    return Case(case.op, {}, tuple(inputs), outputs, wiring=Program((part,)), later_calls=calls)
