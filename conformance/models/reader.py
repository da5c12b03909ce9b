"""Reads a .tflite file's main subgraph."""

import struct
from typing import Any

from ai_edge_litert import schema_py_generated as schema
from msgspec.structs import replace

from opgold.spec.errors import InputError
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.tensor import Quant, Tensor
from opgold.spec.types import TYPES

from .encoding import decode_options, enum_names, unpacked
from .graph import OMITTED, Graph, Node


def read_model(content: bytes) -> Graph:
    if content[4:8] != b"TFL3":
        raise InputError("not a TFLite model: it lacks the TFL3 mark")
    try:
        model = schema.ModelT.InitFromPackedBuf(content, 0)
        subgraph = model.subgraphs[0]
        graph = Graph(
            tuple(_tensor(tensor, model.buffers) for tensor in subgraph.tensors),
            tuple(_node(operator, model.operatorCodes[operator.opcodeIndex]) for operator in subgraph.operators or []),
            _positions(subgraph.inputs),
            _positions(subgraph.outputs),
        )
    except (struct.error, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"a damaged or truncated TFLite model ({error})") from None
    used = [*graph.inputs, *graph.outputs, *(i for node in graph.nodes for i in (*node.inputs, *node.outputs))]
    if not all(OMITTED <= index < len(graph.tensors) for index in used):
        raise InputError("a damaged TFLite model: it refers to a tensor that it does not have")
    return graph


def _positions(vector: Any) -> tuple[int, ...]:
    return () if vector is None else tuple(map(int, vector))


def _tensor(written: Any, buffers: list[Any]) -> Tensor:
    name = (written.name or b"").decode(errors="replace")
    tensor = Tensor(
        name, enum_names("TensorType")[written.type], _positions(written.shape), _quant(written.quantization)
    )
    data = buffers[written.buffer].data
    if data is not None and tensor.kind in TYPES and (len(data) or not tensor.size):
        tensor = replace(tensor, constant=True, data=unpacked(bytes(data), tensor.kind, tensor.size))
        tensor.validate()
    return tensor


def _quant(written: Any) -> Quant | None:
    if written is None or written.scale is None or not len(written.scale):
        return None
    scales = tuple(map(float, written.scale))
    zero_points = _positions(written.zeroPoint) or (0,)
    return Quant(scales, zero_points * (len(scales) // len(zero_points)), written.quantizedDimension)


def _node(operator: Any, code: Any) -> Node:
    op = enum_names("BuiltinOperator")[max(code.builtinCode, code.deprecatedBuiltinCode)]
    options = operator.builtinOptions or operator.builtinOptions2
    attrs = decode_options(load_spec(op), options) if op in spec_files() else {}
    return Node(op, attrs, _positions(operator.inputs), _positions(operator.outputs), code.version)
