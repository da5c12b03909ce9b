"""A model as plain data: what the builder writes and the reader returns."""

from dataclasses import dataclass
from typing import Any

from .case import Case
from .tensor import Tensor

OMITTED = -1


@dataclass(frozen=True)
class Node:
    op: str
    attrs: dict[str, Any]
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    version: int = 1


@dataclass(frozen=True)
class Graph:
    """Nodes, inputs and outputs refer to tensors by position. Only constant tensors have data."""

    tensors: tuple[Tensor, ...]
    nodes: tuple[Node, ...]
    inputs: tuple[int, ...]
    outputs: tuple[int, ...]
    subgraphs: int = 1
    """How many the file has. This is the first."""
    dynamic: bool = False


def one_op_graph(case: Case, version: int, keep_omitted: bool) -> Graph:
    """`keep_omitted` writes an omitted last operand as -1, where it would otherwise be left off the list."""
    present = [tensor for tensor in case.inputs if tensor]
    positions = iter(range(len(present)))
    operands = [next(positions) if tensor else OMITTED for tensor in case.inputs]
    while operands[-1] == OMITTED and not keep_omitted:
        operands.pop()
    outputs = tuple(range(len(present), len(present) + len(case.outputs)))
    fed = tuple(index for index, tensor in enumerate(present) if not tensor.constant)
    node = Node(case.op, case.attrs, tuple(operands), outputs, version)
    return Graph((*present, *case.outputs), (node,), fed, outputs)
