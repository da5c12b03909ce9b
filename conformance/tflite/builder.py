"""Writes .tflite files directly: the converter is a hundred times slower, and rewrites the op."""

from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from opgold.spec.encoding import Blockwise, Level, Sparse
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import Tensor

from .custom import custom_code, encode_custom_options
from .flat_writer import FlatWriter
from .options import encode_options, table_of
from .packing import packed
from .regions import with_bodies

SIGNATURE = "serving_default"
_SCHEMA_VERSION = 3
_BUFFER_ALIGNMENT = 16


class _AlignedBuffer(schema.BufferT):  # type: ignore[misc]
    """The generated code ignores the schema's force_align, and kernels read weights in place."""

    def Pack(self, builder: Any) -> Any:
        builder.Prep(_BUFFER_ALIGNMENT, len(self.data))
        return super().Pack(builder)


def build_model(program: Program, *, signed: bool = True) -> bytes:
    """`signed` adds a signature for the first graph. Only the first release's models lack one."""
    model, program = schema.ModelT(), with_bodies(program)
    codes = list(dict.fromkeys(_code_of(node) for graph in program.graphs for node in graph.nodes))
    model.version, model.buffers = _SCHEMA_VERSION, [schema.BufferT()]
    model.operatorCodes = [_operator_code(*code) for code in codes]
    model.subgraphs = [_subgraph(graph, at, codes, model.buffers) for at, graph in enumerate(program.graphs)]
    if signed:
        model.signatureDefs = [_signature(program.graphs[0])]
    writer = FlatWriter()
    return writer.finish(model.Pack(writer), b"TFL3")


def _subgraph(graph: Graph, number: int, codes: list[tuple[str, int, str | None]], buffers: list[Any]) -> Any:
    subgraph = schema.SubGraphT()
    subgraph.name = f"graph_{number}" if number else "main"
    subgraph.inputs, subgraph.outputs = list(graph.inputs), list(graph.outputs)
    # In a graph of several ops, equal bytes are stored once, as the converter stores them.
    shared: dict[bytes, int] = {}
    subgraph.tensors = [_tensor(tensor, buffers, shared if graph.nodes[1:] else {}) for tensor in graph.tensors]
    for at, (tensor, written) in enumerate(zip(graph.tensors, subgraph.tensors)):
        written.isVariable = at in graph.state
        if axes := graph.resizable.get(at):
            written.shapeSignature = [-1 if axis in axes else dim for axis, dim in enumerate(tensor.shape)]
        if isinstance(tensor.storage, Blockwise):
            written.quantization = _blockwise(tensor.storage, len(subgraph.tensors))
            shape = (*tensor.shape[:-1], tensor.shape[-1] // tensor.storage.block_size)
            scales = Tensor(f"{tensor.name}_scales", "FLOAT16", shape, None, True, tensor.storage.scales)
            subgraph.tensors.append(_tensor(scales, buffers, {}))
    subgraph.operators = [_operator(node, codes.index(_code_of(node))) for node in graph.nodes]
    return subgraph


def _signature(graph: Graph) -> Any:
    def named(position: int) -> Any:
        entry = schema.TensorMapT()
        entry.name, entry.tensorIndex = graph.tensors[position].name, position
        return entry

    signature = schema.SignatureDefT()
    signature.signatureKey = SIGNATURE
    signature.inputs, signature.outputs = [*map(named, graph.inputs)], [*map(named, graph.outputs)]
    return signature


def _code_of(node: Node) -> tuple[str, int, str | None]:
    custom = custom_code(node)
    return node.op if custom is None else "CUSTOM", node.version, custom


def _operator_code(op: str, version: int, custom: str | None) -> Any:
    code = schema.OperatorCodeT()
    code.customCode = custom
    code.builtinCode, code.version = getattr(schema.BuiltinOperator, op), version
    code.deprecatedBuiltinCode = min(code.builtinCode, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    return code


def _tensor(tensor: Tensor, buffers: list[Any], shared: dict[bytes, int]) -> Any:
    written = schema.TensorT()
    written.name, written.shape, written.hasRank = tensor.name, list(tensor.shape), True
    written.type = getattr(schema.TensorType, tensor.type)
    if tensor.constant:
        written.buffer = shared.setdefault(data := packed(tensor), len(buffers))
        if written.buffer == len(buffers):
            buffers.append(_AlignedBuffer())
            buffers[-1].data = np.frombuffer(data, np.uint8)
    if tensor.quant:
        written.quantization = schema.QuantizationParametersT()
        written.quantization.scale = np.array(tensor.quant.scales, np.float32)
        written.quantization.zeroPoint = np.array(tensor.quant.zero_points, np.int64)
        written.quantization.quantizedDimension = tensor.quant.axis
    if isinstance(tensor.storage, Sparse):
        written.sparsity = schema.SparsityParametersT()
        written.sparsity.traversalOrder = list(tensor.storage.traversal_order)
        written.sparsity.blockMap = list(tensor.storage.block_map) or None
        written.sparsity.dimMetadata = [*map(_level, tensor.storage.levels)]
    return written


def _blockwise(blockwise: Blockwise, scales_at: int) -> Any:
    written, details = schema.QuantizationParametersT(), schema.BlockwiseQuantizationT()
    details.scales, details.zeroPoints, details.blockSize = scales_at, -1, blockwise.block_size
    written.detailsType, written.details = schema.QuantizationDetails.BlockwiseQuantization, details
    return written


def _level(level: Level) -> Any:
    written = schema.DimensionMetadataT()
    written.denseSize = level.size
    if level.segments is not None:
        written.format = schema.DimensionType.SPARSE_CSR
        written.arraySegmentsType = written.arrayIndicesType = schema.SparseIndexVector.Int32Vector
        written.arraySegments, written.arrayIndices = schema.Int32VectorT(), schema.Int32VectorT()
        written.arraySegments.values, written.arrayIndices.values = list(level.segments), list(level.indices)
    return written


def _operator(node: Node, code_index: int) -> Any:
    operator = schema.OperatorT()
    operator.opcodeIndex, operator.inputs, operator.outputs = code_index, list(node.inputs), list(node.outputs)
    operator.intermediates = list(node.intermediates) or None
    if custom_code(node) is not None:
        operator.customOptions = np.frombuffer(encode_custom_options(node), np.uint8)
    elif table := table_of(node):
        options = encode_options(node, table)
        if hasattr(schema.BuiltinOptions, table):
            operator.builtinOptionsType, operator.builtinOptions = getattr(schema.BuiltinOptions, table), options
        else:
            operator.builtinOptions2Type, operator.builtinOptions2 = getattr(schema.BuiltinOptions2, table), options
    return operator
