"""Some nodes of a user's model as a case, with the subgraphs that they run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.program import OMITTED, Graph, Node, Program
from opgold.spec.subgraphs import reached_from, renumbered
from opgold.spec.tensor import Tensor

MAX_PART_BYTES = 128 << 20
"""Of a part's inputs and constants. Its case holds them several times over."""


@dataclass(frozen=True)
class Excerpts:
    """Of its first graph."""

    program: Program
    constant: Callable[[int, int], Tensor]
    """By graph and position."""
    shapes: Mapping[int, tuple[int, ...]]
    """Those that its tensors were seen to have."""
    value: Callable[[int], Tensor]

    def case(self, op: str, nodes: Sequence[Node], fed: Sequence[int], outputs: Sequence[int]) -> Case:
        source, graphs = self.program.graphs[0], self.program.graphs
        used = [at for node in nodes for at in (*node.inputs, *node.outputs, *node.intermediates) if at != OMITTED]
        constants = [at for at in dict.fromkeys((*used, *outputs)) if source.tensors[at].constant]
        others = sorted({number for node in nodes for number in reached_from(self.program, node)})
        held = [source.tensors[at] for at in (*fed, *constants)]
        held += (tensor for number in others for tensor in graphs[number].tensors if tensor.constant)
        if sum(tensor.size * tensor.element.width for tensor in held) > MAX_PART_BYTES:
            raise Refused(f"its inputs and constants are past the limit of {MAX_PART_BYTES >> 20} MiB")
        places = {at: place for place, at in enumerate(dict.fromkeys((*fed, *constants, *used, *outputs)))}

        def moved(positions: Sequence[int]) -> tuple[int, ...]:
            return tuple(OMITTED if at == OMITTED else places[at] for at in positions)

        tensors = tuple(replace(t := source.tensors[at], shape=self.shapes.get(at, t.shape)) for at in places)
        main = Graph(
            tensors,
            tuple(
                replace(n, inputs=moved(n.inputs), outputs=moved(n.outputs), intermediates=moved(n.intermediates))
                for n in nodes
            ),
            moved(fed),
            moved(outputs),
            moved([at for at in source.state if at in places]),
        )
        given = [replace(tensors[places[at]], data=self.value(at).data) for at in fed]
        given += [self.constant(0, at) for at in constants]
        numbers = {number: place for place, number in enumerate(others, 1)}
        wiring = tuple(
            replace(graph, nodes=tuple(renumbered(node, numbers) for node in graph.nodes))
            for graph in (main, *map(self._filled, others))
        )
        return Case(op, {}, tuple(given), tuple(tensors[at] for at in main.outputs), wiring=Program(wiring))

    def _filled(self, number: int) -> Graph:
        graph = self.program.graphs[number]
        tensors = (self.constant(number, at) if t.constant else t for at, t in enumerate(graph.tensors))
        return replace(graph, tensors=tuple(tensors))
