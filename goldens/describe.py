"""Cases in words."""

import sys

from opgold.spec.case import Case
from opgold.spec.program import OMITTED, Graph
from opgold.spec.tensor import Tensor

from .format import Golden

FEW = 48


def describe_tensor(tensor: Tensor, most: int | None = FEW) -> str:
    import numpy as np

    words = [f"{tensor.name}: {tensor.kind} {list(tensor.shape)}"]
    if tensor.constant:
        words.append("constant")
    if tensor.storage:
        words.append(tensor.encoding)
    if quant := tensor.quant:
        scales = ", ".join(str(np.float32(scale)) for scale in quant.scales[: most and 4])
        if len(quant.scales) == 1:
            words.append(f"scale {scales}, zero point {quant.zero_points[0]}")
        else:
            more = ", …" if most and len(quant.scales) > 4 else ""
            words.append(f"scales along axis {quant.axis} [{scales}{more}], zero points {sorted({*quant.zero_points})}")
    if tensor.data is None:
        return ", ".join(words)
    array = tensor.view()
    cut = most is not None and array.size > most
    values = np.array2string(
        array.ravel() if cut else array,
        max_line_width=sys.maxsize,
        separator=", ",
        threshold=most or sys.maxsize,
        edgeitems=8,
        formatter={"all": lambda element: repr(element)[: most and 40] if isinstance(element, bytes) else str(element)},
    )
    return f"{', '.join(words)} = {' '.join(values.split()) if array.size else '[]'}"


def _describe_nodes(graph: Graph) -> list[str]:
    def names(positions: tuple[int, ...]) -> list[str]:
        return ["none" if at == OMITTED else graph.tensors[at].name for at in positions]

    return [
        f"{', '.join(names(node.outputs))}{' = ' * bool(node.outputs)}{node.op}"
        f"({', '.join([*names(node.inputs), *(f'{name}={value}' for name, value in node.attrs.items())])})"
        for node in graph.nodes
    ]


def _describe_subgraph(number: int, graph: Graph, most: int | None) -> list[str]:
    inputs, outputs = (", ".join(graph.tensors[at].name for at in side) for side in (graph.inputs, graph.outputs))
    constants = (describe_tensor(tensor, most) for tensor in graph.tensors if tensor.constant)
    body = (f"  {line}" for line in (*_describe_nodes(graph), *constants))
    return [f"subgraph {number}({inputs}) → ({outputs}):", *body]


def describe_question(case: Case, most: int | None = FEW) -> tuple[str, ...]:
    options = ", ".join(f"{name} = {value}" for name, value in case.attrs.items())
    graphs = case.wiring.graphs if case.wiring else ()
    return (
        *([options] if options else []),
        *(_describe_nodes(case.wiring.graphs[0]) if case.wiring else ()),
        *(line for numbered in [*enumerate(graphs)][1:] for line in _describe_subgraph(*numbered, most)),
        *(describe_tensor(tensor, most) for tensor in case.inputs if tensor),
        *(describe_tensor(tensor) for tensor in case.outputs[:1] if tensor.quant),
    )


def describe_golden(golden: Golden, most: int | None = FEW) -> list[str]:
    """The question and its answer."""
    case = golden.case()
    question = [line for line in describe_question(case, most) if not line.startswith(f"{case.outputs[0].name}: ")]
    if golden.invalid:
        return [*question, f"→ refused: it breaks the rule {golden.invalid.rule} (control: {golden.invalid.control})"]
    return [*question, *(f"→ {describe_tensor(tensor, most)}" for tensor in golden.outputs)]
