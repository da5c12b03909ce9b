"""Writes .tflite files directly: the converter is a hundred times slower, and rewrites the op.

Parts are written in the order of the schema's generated code, since stored models must keep their bytes.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from ai_edge_litert import schema_py_generated as schema

from opgold.spec.encoding import Blockwise, Level, Quant, Sparse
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
"""Kernels read weights in place."""

Code: TypeAlias = tuple[str, int, str | None]
"""A builtin's name, its version, and a custom op's own name."""


def build_model(program: Program, *, signed: bool = True) -> bytes:
    """`signed` adds a signature for the first graph. Only the first release's models lack one."""
    out, graphs = FlatWriter(), with_bodies(program).graphs
    buffers: list[bytes] = []
    codes = [*dict.fromkeys([_code_of(node) for graph in graphs for node in graph.nodes])]
    operator_codes = out.references([_operator_code(out, *code) for code in codes])
    subgraphs = out.references([_subgraph(out, graph, at, codes, buffers) for at, graph in enumerate(graphs)])
    stored = out.references([out.table(""), *[out.table("*", out.data(data, _BUFFER_ALIGNMENT)) for data in buffers]])
    signatures = signed and out.references([_signature(out, graphs[0])])
    model = out.table("I*******", _SCHEMA_VERSION, operator_codes, subgraphs, None, stored, None, None, signatures)
    return out.finish(model, b"TFL3")


def _subgraph(out: FlatWriter, graph: Graph, number: int, codes: list[Code], buffers: list[bytes]) -> int:
    # In a graph of several ops, equal bytes are stored once, as the converter stores them.
    shared: dict[bytes, int] | None = {} if graph.nodes[1:] else None
    scales, written = [], []
    for at, tensor in enumerate(graph.tensors):
        if isinstance(tensor.storage, Blockwise):
            scales.append(_scales_of(tensor, tensor.storage))
        buffer, scales_at = _buffer(tensor, buffers, shared), len(graph.tensors) + len(scales) - 1
        written.append(_tensor(out, tensor, buffer, at in graph.state, graph.resizable.get(at, ()), scales_at))
    tensors = out.references(written + [_tensor(out, tensor, _buffer(tensor, buffers)) for tensor in scales])
    inputs, outputs = out.numbers("i", graph.inputs), out.numbers("i", graph.outputs)
    operators = out.references([_operator(out, node, codes.index(_code_of(node))) for node in graph.nodes])
    name = out.CreateString(f"graph_{number}" if number else "main")
    return out.table("*****", tensors, inputs, outputs, operators, name)


def _signature(out: FlatWriter, graph: Graph) -> int:
    def named(positions: Sequence[int]) -> int:
        return out.references([out.table("*I", out.CreateString(graph.tensors[at].name), at) for at in positions])

    return out.table("***", named(graph.inputs), named(graph.outputs), out.CreateString(SIGNATURE))


def _code_of(node: Node) -> Code:
    custom = custom_code(node)
    return node.op if custom is None else "CUSTOM", node.version, custom


def _operator_code(out: FlatWriter, op: str, version: int, custom: str | None) -> int:
    builtin = getattr(schema.BuiltinOperator, op)
    deprecated = min(builtin, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    name = None if custom is None else out.CreateString(custom)
    # The schema's default version is 1.
    return out.table("b*ii", deprecated, name, None if version == 1 else version, builtin)


def _buffer(tensor: Tensor, buffers: list[bytes], shared: dict[bytes, int] | None = None) -> int:
    """Its number. Buffer 0 is the empty one."""
    if not tensor.constant:
        return 0
    data, fresh = packed(tensor), len(buffers) + 1
    number = fresh if shared is None else shared.setdefault(data, fresh)
    if number == fresh:
        buffers.append(data)
    return number


def _tensor(
    out: FlatWriter, tensor: Tensor, buffer: int, is_state: bool = False, free: Sequence[int] = (), scales_at: int = 0
) -> int:
    shape, name, storage = out.numbers("i", tensor.shape), out.CreateString(tensor.name), tensor.storage
    quantization = sparsity = signature = None
    if isinstance(storage, Blockwise):
        quantization = _blockwise(storage, scales_at).Pack(out)
    elif tensor.quant:
        quantization = _quantization(out, tensor.quant)
    if isinstance(storage, Sparse):
        sparsity = _sparsity(storage).Pack(out)
    if free:
        signature = out.numbers("i", [-1 if axis in free else dim for axis, dim in enumerate(tensor.shape)])
    kind, has_rank = getattr(schema.TensorType, tensor.type), True
    return out.table("*bI**?**?", shape, kind, buffer, name, quantization, is_state, sparsity, signature, has_rank)


def _quantization(out: FlatWriter, quant: Quant) -> int:
    scales, zero_points = out.numbers("f", quant.scales), out.numbers("q", quant.zero_points)
    return out.table("****B*i", None, None, scales, zero_points, None, None, quant.axis)


def _scales_of(tensor: Tensor, blockwise: Blockwise) -> Tensor:
    shape = (*tensor.shape[:-1], tensor.shape[-1] // blockwise.block_size)
    return Tensor(f"{tensor.name}_scales", "FLOAT16", shape, None, True, blockwise.scales)


def _blockwise(blockwise: Blockwise, scales_at: int) -> Any:
    written, details = schema.QuantizationParametersT(), schema.BlockwiseQuantizationT()
    details.scales, details.zeroPoints, details.blockSize = scales_at, -1, blockwise.block_size
    written.detailsType, written.details = schema.QuantizationDetails.BlockwiseQuantization, details
    return written


def _sparsity(sparse: Sparse) -> Any:
    written = schema.SparsityParametersT()
    written.traversalOrder, written.blockMap = list(sparse.traversal_order), list(sparse.block_map) or None
    written.dimMetadata = [*map(_level, sparse.levels)]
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


def _operator(out: FlatWriter, node: Node, code_index: int) -> int:
    inputs, outputs = out.numbers("i", node.inputs), out.numbers("i", node.outputs)
    is_custom = custom_code(node) is not None
    table = "" if is_custom else table_of(node) or ""
    options = encode_options(node, table) if table else None
    # The schema has two unions of options, since one holds no more than 127 tables.
    kind, later_kind = getattr(schema.BuiltinOptions, table, 0), getattr(schema.BuiltinOptions2, table, 0)
    builtin = options.Pack(out) if options and kind else None
    custom = out.data(encode_custom_options(node)) if is_custom else None
    intermediates = out.numbers("i", node.intermediates) if node.intermediates else None
    later = options.Pack(out) if options and not kind else None
    first_slots = code_index, inputs, outputs, kind, builtin, custom, None, None, intermediates
    return out.table("I**B**b**QQB*", *first_slots, None, None, later_kind, later)
