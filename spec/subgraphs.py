"""Which graphs of a program a node runs."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from .errors import Refused
from .program import Node, Program

_ENDINGS = ("_subgraph_index", "_subgraph_indices")
"""TFLite's schema names every such option so."""


def called_by(node: Node) -> Iterator[int]:
    for name, value in node.attrs.items():
        if name.endswith(_ENDINGS):
            yield from value if isinstance(value, list) else [value]


def reached_from(program: Program, node: Node) -> list[int]:
    """Those that it runs, and those that they run, in the program's order. A missing graph is left out."""
    found, waiting = set[int](), [*called_by(node)]
    while waiting:
        if (number := waiting.pop()) not in found and 0 < number < len(program.graphs):
            found.add(number)
            waiting += (called for inner in program.graphs[number].nodes for called in called_by(inner))
    return sorted(found)


def renumbered(node: Node, places: Mapping[int, int]) -> Node:
    """Raises Refused where it names a graph that has no place."""
    if missing := {*called_by(node)} - places.keys():
        raise Refused(f"there is no subgraph {min(missing)} that a node may run")
    moved = {
        name: [places[each] for each in value] if isinstance(value, list) else places[value]
        for name, value in node.attrs.items()
        if name.endswith(_ENDINGS)
    }
    return replace(node, attrs=node.attrs | moved)
