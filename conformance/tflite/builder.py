"""Writes .tflite files directly: the converter is a hundred times slower, and rewrites the op."""

from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.program import Graph, Node, one_op_graph
from opgold.spec.tensor import Tensor

from .encoding import encode_options, packed

_SCHEMA_VERSION = 3
_BUFFER_ALIGNMENT = 16


class _AlignedBuffer(schema.BufferT):  # type: ignore[misc]
    """The generated code ignores the schema's force_align, and kernels read weights in place."""

    def Pack(self, builder: Any) -> Any:
        builder.Prep(_BUFFER_ALIGNMENT, len(self.data))
        return super().Pack(builder)


def one_op_model(case: Case, version: int) -> bytes:
    last = list(load_spec(case.op).inputs.values())[-1]
    return build_model(one_op_graph(case, version, keep_omitted=last.omitted_as == "-1"))


def build_model(graph: Graph) -> bytes:
    model, subgraph = schema.ModelT(), schema.SubGraphT()
    codes = list(dict.fromkeys((node.op, node.version) for node in graph.nodes))
    model.version, model.subgraphs, model.buffers = _SCHEMA_VERSION, [subgraph], [schema.BufferT()]
    model.operatorCodes = [_operator_code(op, version) for op, version in codes]
    subgraph.name, subgraph.inputs, subgraph.outputs = "main", list(graph.inputs), list(graph.outputs)
    subgraph.tensors = [_tensor(tensor, model.buffers) for tensor in graph.tensors]
    subgraph.operators = [_operator(node, codes.index((node.op, node.version))) for node in graph.nodes]
    builder = flatbuffers.Builder(1024)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def _operator_code(op: str, version: int) -> Any:
    code = schema.OperatorCodeT()
    code.builtinCode, code.version = getattr(schema.BuiltinOperator, op), version
    code.deprecatedBuiltinCode = min(code.builtinCode, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    return code


def _tensor(tensor: Tensor, buffers: list[Any]) -> Any:
    written = schema.TensorT()
    written.name, written.shape, written.hasRank = tensor.name, list(tensor.shape), True
    written.type = getattr(schema.TensorType, tensor.type)
    if tensor.constant:
        buffers.append(_AlignedBuffer())
        buffers[-1].data = np.frombuffer(packed(tensor), np.uint8)
        written.buffer = len(buffers) - 1
    if tensor.quant:
        written.quantization = schema.QuantizationParametersT()
        written.quantization.scale = np.array(tensor.quant.scales, np.float32)
        written.quantization.zeroPoint = np.array(tensor.quant.zero_points, np.int64)
        written.quantization.quantizedDimension = tensor.quant.axis
    return written


def _operator(node: Node, code_index: int) -> Any:
    operator, spec = schema.OperatorT(), load_spec(node.op)
    operator.opcodeIndex, operator.inputs, operator.outputs = code_index, list(node.inputs), list(node.outputs)
    if spec.options:
        options = encode_options(spec, node.attrs)
        if hasattr(schema.BuiltinOptions, spec.options):
            operator.builtinOptionsType, operator.builtinOptions = getattr(schema.BuiltinOptions, spec.options), options
        else:
            operator.builtinOptions2Type = getattr(schema.BuiltinOptions2, spec.options)
            operator.builtinOptions2 = options
    return operator
