"""Reads a .tflite file. What it does not understand of a tensor, it marks as unknown."""

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from msgspec.structs import replace

from opgold.spec.encoding import Blockwise, Level, Sparse, Storage, Unknown
from opgold.spec.errors import InputError
from opgold.spec.program import Graph, Node, Program
from opgold.spec.tensor import MAX_ELEMENTS, MAX_RANK, Array, Quant, Tensor
from opgold.spec.types import TYPES

from .custom import decode_custom
from .options import decode_options, enum_names
from .packing import stored_places, unpacked
from .regions import with_named_bodies

MAX_TENSORS = 50_000
MAX_OPERANDS = 1000


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (struct.error, ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"a damaged or truncated TFLite model ({error})") from None


def is_signed(content: bytes) -> bool:
    with _reading():
        return bool(schema.Model.GetRootAs(content, 0).SignatureDefsLength())


class ModelFile:
    """`program` describes the constants, and `constant` reads one: a large model need never be in memory whole."""

    def __init__(self, content: Any) -> None:
        """`content` is bytes, or a mapped file."""
        if content[4:8] != b"TFL3":
            raise InputError("not a TFLite model: it lacks the TFL3 mark")
        self._content = content
        self._buffers: dict[tuple[int, int], Array] = {}
        with _reading():
            self._model = schema.Model.GetRootAs(content, 0)
            self.program = Program(tuple(self._graph(*numbered) for numbered in enumerate(self._subgraphs())))
            self.program.validate()
            self.program, self.bodies = with_named_bodies(self.program)
            signatures = map(self._model.SignatureDefs, range(self._model.SignatureDefsLength()))
            self.signed_graphs = {int(signature.SubgraphIndex()) for signature in signatures}
            if max(self.signed_graphs, default=0) >= len(self.program.graphs):
                raise ValueError("a signature's subgraph is missing")

    def constant(self, graph: int, position: int) -> Tensor:
        tensor, stored = self.program.graphs[graph].tensors[position], self._buffers[graph, position].tobytes()
        with _reading():
            if isinstance(tensor.storage, Sparse):
                places, whole = stored_places(tensor.storage, tensor.shape), np.zeros(tensor.size, tensor.dtype)
                whole[places] = np.frombuffer(unpacked(stored, tensor.kind, len(places)), tensor.dtype)
                tensor = replace(tensor, data=whole.tobytes())
            else:
                tensor = replace(tensor, data=unpacked(stored, tensor.kind, tensor.size))
            tensor.validate()
        return tensor

    def whole(self) -> Program:
        """With the data of every constant."""
        graphs = []
        for number, graph in enumerate(self.program.graphs):
            tensors = (self.constant(number, at) if t.constant else t for at, t in enumerate(graph.tensors))
            graphs.append(replace(graph, tensors=tuple(tensors)))
        return Program(tuple(graphs))

    def _subgraphs(self) -> Iterator[Any]:
        tensors = nodes = 0
        for subgraph in map(self._model.Subgraphs, range(self._model.SubgraphsLength())):
            tensors, nodes = tensors + max(1, subgraph.TensorsLength()), nodes + subgraph.OperatorsLength()
            if max(tensors, nodes) > MAX_TENSORS:
                raise InputError(
                    f"the model is damaged, or past the limit of {MAX_TENSORS:,} tensors and as many nodes"
                )
            yield schema.SubGraphT.InitFromObj(subgraph)

    def _graph(self, number: int, subgraph: Any) -> Graph:
        written = subgraph.tensors or []
        signatures = (_numbers(tensor.shapeSignature, MAX_RANK) for tensor in written)
        return Graph(
            tuple(self._tensor(written, number, at) for at in range(len(written))),
            tuple(map(self._node, subgraph.operators or [])),
            _numbers(subgraph.inputs, MAX_OPERANDS),
            _numbers(subgraph.outputs, MAX_OPERANDS),
            state=tuple(at for at, tensor in enumerate(written) if tensor.isVariable),
            resizable={
                at: tuple(axis for axis, dim in enumerate(dims) if dim == -1)
                for at, dims in enumerate(signatures)
                if -1 in dims
            },
        )

    def _buffer(self, index: int) -> "Array | None":
        if index >= self._model.BuffersLength():
            raise ValueError("a tensor's buffer is missing")
        stored = self._model.Buffers(index)
        # A large model keeps its weights behind the flatbuffer.
        if stored.Offset() > 1:
            return np.frombuffer(self._content, np.uint8, stored.Size(), stored.Offset())
        return None if stored.DataIsNone() else stored.DataAsNumpy()

    def _tensor(self, all_written: list[Any], graph: int, position: int) -> Tensor:
        written = all_written[position]
        name, shape = (written.name or b"").decode(errors="replace"), _numbers(written.shape, MAX_RANK)
        if min(shape, default=0) < 0:
            raise ValueError(f"{name} has a negative dim")
        tensor = Tensor(name, enum_names("TensorType")[written.type], shape)
        storage = self._storage(written, all_written, tensor)
        if isinstance(storage, Unknown):
            return replace(tensor, storage=storage)
        quant = None if isinstance(storage, Blockwise) else _quant(written.quantization, shape)
        data = self._buffer(written.buffer) if written.buffer else None
        if data is None or tensor.kind not in TYPES or not (len(data) or storage or not tensor.size):
            return replace(tensor, quant=quant, storage=storage)
        if tensor.size > MAX_ELEMENTS:
            return replace(tensor, storage=Unknown(f"more than the limit of {MAX_ELEMENTS:,} elements"))
        self._buffers[graph, position] = data
        return replace(tensor, quant=quant, constant=True, storage=storage)

    def _storage(self, written: Any, all_written: list[Any], tensor: Tensor) -> Storage | None:
        details = written.quantization.detailsType if written.quantization else 0
        if written.externalBuffer:
            return Unknown("values in an external file")
        if not details:
            return _sparse(written.sparsity) if written.sparsity else None
        if details != schema.QuantizationDetails.BlockwiseQuantization or written.sparsity:
            return Unknown(
                f"quantization details of the kind {enum_names('QuantizationDetails').get(details, details)}"
            )
        blocks = written.quantization.details
        scales = all_written[blocks.scales]
        data = self._buffer(scales.buffer) if scales.type == schema.TensorType.FLOAT16 else None
        if data is None or blocks.zeroPoints >= 0 or len(data) * blocks.blockSize != 2 * tensor.size:
            return Unknown("blockwise quantization other than by one constant float16 scale a block")
        if not tensor.shape or blocks.blockSize < 1 or tensor.shape[-1] % blocks.blockSize:
            return Unknown("blocks that do not divide its last axis")
        return Blockwise(blocks.blockSize, data.tobytes())

    def _node(self, operator: Any) -> Node:
        if operator.opcodeIndex >= self._model.OperatorCodesLength():
            raise ValueError("a node's op is missing")
        code = schema.OperatorCodeT.InitFromObj(self._model.OperatorCodes(operator.opcodeIndex))
        number = max(code.builtinCode, code.deprecatedBuiltinCode)
        op = enum_names("BuiltinOperator").get(number, f"builtin op {number}")
        table = custom = None
        if op == "CUSTOM":
            name = (code.customCode or b"").decode(errors="replace")
            op, attrs, custom = decode_custom(name, self._custom_options(operator))
        else:
            attrs, table = decode_options(op, operator.builtinOptions or operator.builtinOptions2)
        inputs, outputs, intermediates = (
            _numbers(listed, MAX_OPERANDS) for listed in (operator.inputs, operator.outputs, operator.intermediates)
        )
        return Node(op, attrs, inputs, outputs, code.version, intermediates, table, custom)

    def _custom_options(self, operator: Any) -> bytes:
        # A large model keeps them behind the flatbuffer.
        if (start := operator.largeCustomOptionsOffset) > 1:
            return bytes(self._content[start : start + operator.largeCustomOptionsSize])
        return b"" if operator.customOptions is None else np.asarray(operator.customOptions, np.uint8).tobytes()


def _numbers(vector: Any, most: int) -> tuple[int, ...]:
    if vector is not None and len(vector) > most:
        raise ValueError(f"a list of {len(vector):,} where at most {most:,} can be")
    return () if vector is None else tuple(np.asarray(vector).tolist())


def _quant(written: Any, shape: tuple[int, ...]) -> Quant | None:
    if written is None or written.scale is None or not len(written.scale):
        return None
    scales = tuple(map(float, written.scale))
    zero_points = _numbers(written.zeroPoint, len(scales)) or (0,)
    # Old converters gave a bias its filter's axis, which a vector does not have.
    axis = written.quantizedDimension if len(scales) > 1 and len(shape) > 1 else 0
    if not all(0 <= scale < math.inf for scale in scales) or (len(scales) > 1 and len(scales) != shape[axis]):
        raise ValueError("a tensor's scales are not finite, or not one per channel")
    if len(zero_points) not in (1, len(scales)):
        raise ValueError("a tensor's zero points are not one per scale")
    return Quant(scales, zero_points * (len(scales) // len(zero_points)), axis)


def _sparse(written: Any) -> Sparse:
    def level(dim: Any) -> Level:
        if dim.format == schema.DimensionType.DENSE:
            return Level(dim.denseSize)
        return Level(0, *(_numbers(listed.values, MAX_ELEMENTS) for listed in (dim.arraySegments, dim.arrayIndices)))

    order, blocks = (_numbers(listed, 2 * MAX_RANK) for listed in (written.traversalOrder, written.blockMap))
    return Sparse(order, blocks, tuple(map(level, written.dimMetadata)))
