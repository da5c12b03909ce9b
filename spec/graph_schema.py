"""The closed schema of spec/graphs/*.yaml: models of two or three ops, for what one op cannot show."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from .closed import Closed
from .errors import SpecError
from .expression import Expr
from .yaml_file import read_yaml


class GraphTensor(Closed):
    """Without a `value` it gets small whole numbers; without a `type`, the graph's."""

    type: str | None = None
    shape: list[int] | None = None
    value: Expr | None = None
    quant: Expr | None = None
    role: Literal["weights", "bias"] | None = None
    """How it is quantized in an int8 graph."""


class GraphNode(Closed):
    op: str
    inputs: list[str]
    attrs: dict[str, Any] = {}
    type: str | None = None


class GraphSpec(Closed):
    """A node's key names its outputs. The graph's are the last node's, unless listed."""

    why: str
    types: list[Literal["float32", "int8"]]
    inputs: dict[str, GraphTensor]
    nodes: dict[str, GraphNode]
    constants: dict[str, GraphTensor] = {}
    outputs: list[str] | None = None


def load_graphs() -> dict[str, GraphSpec]:
    graphs = {}
    for path in sorted(Path(__file__).parent.glob("graphs/*.yaml")):
        for name, written in read_yaml(path).items():
            try:
                graph = graphs[name] = msgspec.convert(written, GraphSpec, dec_hook=lambda _, value: Expr(value))
            except msgspec.ValidationError as error:
                raise SpecError(f"{path}: {name}: {error}") from None
            known = {*graph.inputs, *graph.constants}
            for outputs, node in graph.nodes.items():
                if unknown := {*node.inputs} - known:
                    raise SpecError(f"{path}: {name}.nodes.{outputs}.inputs: {min(unknown)} is not defined before it")
                known.update(outputs.split())
            if unknown := {*(graph.outputs or ())} - known:
                raise SpecError(f"{path}: {name}.outputs: no node makes {min(unknown)}")
            for key, tensor in (graph.inputs | graph.constants).items():
                for expr in filter(None, (tensor.value, tensor.quant)):
                    expr.where = f"{path}: {name}.{key}"
                    expr.parse()
    return graphs
