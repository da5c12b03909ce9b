"""A model as plain data: what the evaluator runs, the builder writes and the reader returns."""

from typing import Any

import msgspec

from .tensor import Tensor

OMITTED = -1


class _Part(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Custom(_Part, frozen=True):
    """A custom op that no spec describes."""

    code: str
    """Its name in a model."""
    options: bytes | None = None
    """Without them, the node's attrs are written as a flexbuffer map."""


class Node(_Part, frozen=True):
    op: str
    attrs: dict[str, Any]
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    version: int = 1
    intermediates: tuple[int, ...] = ()
    """Tensors that only carry the quantization of a value inside the op, such as an LSTM's gates."""
    table: str | None = None
    """The flatbuffer table of its options, where no spec names it."""
    custom: Custom | None = None


class Graph(_Part, frozen=True):
    """Nodes and the other lists refer to tensors by position."""

    tensors: tuple[Tensor, ...]
    nodes: tuple[Node, ...]
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    state: tuple[int, ...] = ()
    """Tensors that start at zero and that ops update in place, from one call to the next."""
    resizable: dict[int, tuple[int, ...]] = {}
    """For a tensor, the axes whose length may differ from call to call."""

    def takes(self, position: int, shape: tuple[int, ...]) -> bool:
        declared, free = self.tensors[position].shape, self.resizable.get(position, ())
        return len(shape) == len(declared) and all(
            axis in free or given == own for axis, (given, own) in enumerate(zip(shape, declared))
        )


class Program(_Part, frozen=True):
    """A call runs the first graph. Control ops name the others by position."""

    graphs: tuple[Graph, ...]

    def validate(self) -> None:
        """Raises ValueError where it refers to something that it does not have."""
        if not self.graphs:
            raise ValueError("it has no subgraph")
        for graph in self.graphs:
            named = [*graph.inputs, *graph.outputs, *graph.state, *graph.resizable]
            for node in graph.nodes:
                named += [*node.outputs, *node.intermediates, *(at for at in node.inputs if at != OMITTED)]
            if not all(0 <= at < len(graph.tensors) for at in named):
                raise ValueError("it refers to a tensor that it does not have")
