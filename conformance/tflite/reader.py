"""Reads a .tflite file's main subgraph."""

import math
import struct
from functools import cache
from typing import Any

from ai_edge_litert import schema_py_generated as schema
from msgspec.structs import replace

from opgold.spec.errors import InputError
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.program import OMITTED, Graph, Node
from opgold.spec.tensor import MAX_RANK, Quant, Tensor
from opgold.spec.types import TYPES

from .encoding import decode_options, enum_names, unpacked

MAX_TENSORS = 50_000
MAX_OPERANDS = 1000


def read_model(content: bytes) -> Graph:
    if content[4:8] != b"TFL3":
        raise InputError("not a TFLite model: it lacks the TFL3 mark")
    try:
        graph = _graph(content)
    except (struct.error, ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"a damaged or truncated TFLite model ({error})") from None
    produced = [*graph.inputs, *graph.outputs, *(index for node in graph.nodes for index in node.outputs)]
    read = [index for node in graph.nodes for index in node.inputs if index != OMITTED]
    if not all(0 <= index < len(graph.tensors) for index in (*produced, *read)):
        raise InputError("a damaged TFLite model: it refers to a tensor that it does not have")
    return graph


def _graph(content: bytes) -> Graph:
    model = schema.Model.GetRootAs(content, 0)
    if not model.SubgraphsLength():
        raise ValueError("it has no subgraph")
    main = model.Subgraphs(0)
    if max(main.TensorsLength(), main.OperatorsLength()) > MAX_TENSORS:
        raise InputError(f"the model is damaged, or past the limit of {MAX_TENSORS:,} tensors and as many nodes")

    @cache
    def buffer(index: int) -> bytes | None:
        if index >= model.BuffersLength():
            raise ValueError("a tensor's buffer is missing")
        stored = model.Buffers(index)
        # A large model keeps its weights behind the flatbuffer.
        if stored.Offset() > 1:
            return content[stored.Offset() : stored.Offset() + stored.Size()]
        return None if stored.DataIsNone() else bytes(stored.DataAsNumpy())

    def node(operator: Any) -> Node:
        if operator.opcodeIndex >= model.OperatorCodesLength():
            raise ValueError("a node's op is missing")
        return _node(operator, schema.OperatorCodeT.InitFromObj(model.OperatorCodes(operator.opcodeIndex)))

    subgraph = schema.SubGraphT.InitFromObj(main)
    tensors = subgraph.tensors or []
    return Graph(
        tuple(_tensor(tensor, buffer(tensor.buffer) if tensor.buffer else None) for tensor in tensors),
        tuple(map(node, subgraph.operators or [])),
        _numbers(subgraph.inputs, MAX_OPERANDS),
        _numbers(subgraph.outputs, MAX_OPERANDS),
        subgraphs=model.SubgraphsLength(),
        dynamic=any(-1 in _numbers(tensor.shapeSignature, MAX_RANK) for tensor in tensors),
    )


def _numbers(vector: Any, most: int) -> tuple[int, ...]:
    if vector is not None and len(vector) > most:
        raise ValueError(f"a list of {len(vector):,} where at most {most:,} can be")
    return () if vector is None else tuple(map(int, vector))


def _tensor(written: Any, data: bytes | None) -> Tensor:
    name, shape = (written.name or b"").decode(errors="replace"), _numbers(written.shape, MAX_RANK)
    if min(shape, default=0) < 0:
        raise ValueError(f"{name} has a negative dim")
    tensor = Tensor(name, enum_names("TensorType")[written.type], shape, _quant(written.quantization, shape))
    # A sparse constant stays without values: only DENSIFY, which has no spec, can read it.
    if data is not None and tensor.kind in TYPES and not written.sparsity and (data or not tensor.size):
        tensor = replace(tensor, constant=True, data=unpacked(data, tensor.kind, tensor.size))
        tensor.validate()
    return tensor


def _quant(written: Any, shape: tuple[int, ...]) -> Quant | None:
    if written is None or written.scale is None or not len(written.scale):
        return None
    scales = tuple(map(float, written.scale))
    zero_points = _numbers(written.zeroPoint, len(scales)) or (0,)
    # Old converters gave a bias its filter's axis, which a vector does not have.
    axis = written.quantizedDimension if len(scales) > 1 and len(shape) > 1 else 0
    if not all(0 <= scale < math.inf for scale in scales) or (len(scales) > 1 and len(scales) != shape[axis]):
        raise ValueError("a tensor's scales are not finite, or not one per channel")
    return Quant(scales, zero_points if len(zero_points) == len(scales) else zero_points[:1] * len(scales), axis)


def _node(operator: Any, code: Any) -> Node:
    number = max(code.builtinCode, code.deprecatedBuiltinCode)
    op = enum_names("BuiltinOperator").get(number, f"builtin op {number}")
    if op == "CUSTOM":
        op = f"custom op {(code.customCode or b'').decode(errors='replace')}"
    options = operator.builtinOptions or operator.builtinOptions2
    attrs = decode_options(load_spec(op), options) if op in spec_files() else {}
    return Node(
        op, attrs, _numbers(operator.inputs, MAX_OPERANDS), _numbers(operator.outputs, MAX_OPERANDS), code.version
    )
