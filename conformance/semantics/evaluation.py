"""Runs a .tflite file through the reference."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.program import OMITTED, Graph, Node
from opgold.spec.scope import by_name
from opgold.spec.tensor import Array, Tensor
from opgold.spec.types import TYPES

from ..tflite.reader import read_model
from .answering import answer


def evaluate(model: bytes, feeds: Sequence[Any]) -> list[Array]:
    """The model's outputs for these inputs. Raises Refused where the input is invalid or an op has no spec."""
    try:
        graph = read_model(bytes(model))
    except InputError as error:
        raise Refused(str(error)) from None
    known = fed(graph, feeds)
    for node in graph.nodes:
        known.update(zip(node.outputs, answer(node_case(graph, node, known))))
    if missing := [index for index in graph.outputs if index not in known]:
        raise Refused(f"nothing computes the output {graph.tensors[missing[0]].name}")
    return [known[index].array for index in graph.outputs]


def fed(graph: Graph, feeds: Sequence[Any]) -> dict[int, Tensor]:
    """The constants and inputs, by position."""
    if len(feeds) != len(graph.inputs):
        raise Refused(f"the model has {len(graph.inputs)} inputs, and {len(feeds)} were given")
    known = {index: tensor for index, tensor in enumerate(graph.tensors) if tensor.constant}
    for index, feed in zip(graph.inputs, feeds):
        tensor, array = graph.tensors[index], np.asarray(feed)
        if tensor.kind not in TYPES:
            raise Refused(f"the input {tensor.name} is of the type {tensor.type}, which opgold does not have")
        is_text = tensor.type == "STRING" and array.dtype.kind in "OSU"
        if array.shape != tensor.shape or not (is_text or array.dtype == tensor.dtype):
            raise Refused(
                f"the input {tensor.name} is {tensor.kind} {list(tensor.shape)}, not {array.dtype} {list(array.shape)}"
            )
        known[index] = replace(tensor.holding(array), constant=False)
    return known


def node_case(graph: Graph, node: Node, known: Mapping[int, Tensor]) -> Case:
    """One node as a case, its operands named as the spec names them."""
    if node.op not in spec_files():
        raise Refused(f"{node.op} has no spec")
    spec = load_spec(node.op)
    if unknown := [index for index in node.inputs if index != OMITTED and index not in known]:
        raise Refused(f"{node.op} reads {graph.tensors[unknown[0]].name}, which has no value")
    given = [known.get(index) for index in node.inputs] + [None] * (len(spec.inputs) - len(node.inputs))
    inputs: list[Tensor | None] = []
    for name, group in by_name(spec.inputs, given).items():
        declared = spec.inputs[name]
        if not declared.present and not all(group):
            raise Refused(f"{node.op} lacks its operand {name}")
        inputs += [t and replace(t, name=f"{name}_{i}" if declared.count else name) for i, t in enumerate(group)]
    outputs = [
        Tensor(f"{name}_{i}" if spec.outputs[name].count else name, output.type, output.shape, output.quant)
        for name, group in by_name(spec.outputs, node.outputs).items()
        for i, output in enumerate(graph.tensors[index] for index in group)
    ]
    if len(inputs) != len(given) or len(outputs) != len(node.outputs) or len(outputs) < len(spec.outputs):
        raise Refused(f"{node.op} cannot have {len(node.inputs)} inputs and {len(node.outputs)} outputs")
    if foreign := [tensor.type for tensor in (*inputs, *outputs) if tensor and tensor.kind not in TYPES]:
        raise Refused(f"{node.op} has no spec for the type {foreign[0]}")
    return Case(node.op, node.attrs, tuple(inputs), tuple(outputs))
