"""Cuts a user's model into one-op cases, each with its layer's real shapes, weights and quantization."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused, SpecError
from opgold.spec.expression import ExpressionError
from opgold.spec.loader import load_spec
from opgold.spec.program import OMITTED, Graph, Node
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import MAX_ELEMENTS, Array, Tensor
from opgold.spec.types import TYPES

from ..judging.report import Untested
from ..reports.console import progress
from ..semantics.evaluation import fed, node_case
from ..tflite.reader import read_model
from .candidate import Candidate, NotAskable

MAX_MODEL_BYTES = 128 << 20
MAX_WORK = 600_000_000
"""Multiply-adds, with each element that a layer reads or writes counted as ten: a few minutes of pure Python."""
_ELEMENT_WORK = 10


@dataclass
class Layers:
    goldens: dict[str, Golden] = field(default_factory=dict)
    """By id. Layers that ask the same question share one."""
    notes: list[str] = field(default_factory=list)
    untested: list[Untested] = field(default_factory=list)


def cut_model(path: Path, input_files: Sequence[Path]) -> Layers:
    graph = _read(path)
    if (work := sum(_work(graph, node) for node in graph.nodes)) > MAX_WORK:
        raise InputError(
            f"{path} is too large for the reference: about {work / 1e6:,.0f} million multiply-adds,"
            f" and the limit is {MAX_WORK // 1_000_000}. Convert it with a smaller input, or in parts"
        )
    layers = Layers()
    if graph.subgraphs > 1:
        layers.notes.append(f"The model has {graph.subgraphs} subgraphs. Only the layers of the first are tested.")
    if graph.dynamic:
        layers.notes.append("The model has dynamic shapes. It is tested at the shapes that the file records.")
    rng = np.random.default_rng(0)
    try:
        seeded = {at: _seeded(graph.tensors[at], rng) for at in graph.inputs} if not input_files else {}
        known = fed(graph, [_load_input(file) for file in input_files] or [seeded[at].view() for at in graph.inputs])
    except Refused as mismatch:
        raise InputError(f"{'--input' if input_files else path}: {mismatch}") from None
    with progress(f"cutting {path.name}", len(graph.nodes)) as advance:
        for number, node in enumerate(graph.nodes):
            name = f"layer {number}" + "".join(f" ({graph.tensors[at].name[:80]})" for at in node.outputs[:1])
            try:
                candidate = _layer(graph, node, name, known, rng)
                known.update(zip(node.outputs, candidate.answer))
                twin = layers.goldens.get(candidate.id)
                layers.goldens[candidate.id] = (
                    replace(twin, origin=f"{twin.origin}, {name}") if twin else candidate.golden()
                )
            except (Refused, NotAskable) as reason:
                layers.untested.append(Untested(name, node.op, str(reason)))
                layers.notes.append(f"Not tested: {name}: {reason}. Any layers behind it get seeded data.")
            advance()
    if not layers.goldens:
        raise InputError("\n".join([f"{path} has no layer that can be tested", *layers.notes]))
    return layers


def _read(path: Path) -> Graph:
    try:
        if path.stat().st_size > MAX_MODEL_BYTES:
            raise InputError(f"too large for the reference: the limit is {MAX_MODEL_BYTES >> 20} MiB")
        with path.open("rb") as file:
            return read_model(file.read(MAX_MODEL_BYTES))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _load_input(path: Path) -> Array:
    try:
        with path.open("rb") as file:
            return np.asarray(np.lib.format.read_array(file, allow_pickle=False))
    except (OSError, ValueError, EOFError, MemoryError) as error:
        raise InputError(f"--input {path} is not a readable .npy file: {error}") from None


def _work(graph: Graph, node: Node) -> int:
    """From the declared shapes alone."""
    work = _ELEMENT_WORK * sum(graph.tensors[at].size for at in (*node.inputs, *node.outputs) if at != OMITTED)
    with suppress(Refused, ExpressionError):
        case = node_case(graph, node, {at: graph.tensors[at] for at in node.inputs if at != OMITTED})
        spec = load_spec(node.op)
        work += int(Scope(spec, case).value(spec.work)) if spec.work else 0
    return work


def _seeded(tensor: Tensor, rng: np.random.Generator) -> Tensor:
    """Plain integers are 0 or 1, since they may be indices."""
    if tensor.kind not in TYPES or tensor.size > MAX_ELEMENTS:
        raise Refused(f"opgold cannot make data for {tensor.name}, which is {tensor.kind} {list(tensor.shape)}")
    element = tensor.element
    if element.epsilon:
        return tensor.holding(rng.uniform(-1, 1, tensor.shape))
    if tensor.quant or (element.family == "int" and element.bits == 8):
        return tensor.holding(rng.integers(element.low, element.high, tensor.shape, endpoint=True))
    bits = rng.integers(0, 2, tensor.shape)
    return tensor.holding(bits.astype("S1") if element.family == "string" else bits)


def _layer(graph: Graph, node: Node, name: str, known: dict[int, Tensor], rng: np.random.Generator) -> Candidate:
    for at in node.inputs:
        if at != OMITTED and at not in known and graph.tensors[at].kind in TYPES:
            known[at] = _seeded(graph.tensors[at], rng)
    case = node_case(graph, node, known)
    spec = load_spec(node.op)
    if not Scope(spec, case).has_signature(case.dialect):
        raise Refused(
            f"{node.op} has no spec for the types {', '.join(t.kind for t in (*case.inputs, *case.outputs) if t)}"
        )
    if all(tensor.constant for tensor in case.inputs if tensor):
        # Several runtimes cannot load a model without inputs.
        data = data_operand(spec, case)
        case = replace(case, inputs=tuple(replace(t, constant=False) if t and t is data else t for t in case.inputs))
    try:
        if _ELEMENT_WORK * sum(np.prod(shape or (), dtype=float) for shape in _shapes(spec, case)) > MAX_WORK:
            raise Refused("its output is too large for the reference")
        return Candidate(spec, case, name)
    except (SpecError, ArithmeticError, LookupError, TypeError, ValueError, MemoryError) as error:
        raise Refused(f"its operands do not fit {node.op} ({error.__cause__ or error})") from None


def _shapes(spec: Spec, case: Case) -> list[tuple[int, ...] | None]:
    scope = Scope(spec, case)
    return (
        []
        if scope.broken_rules(case.dialect) or scope.broken_precondition() or scope.undefined()
        else scope.output_shapes()
    )
