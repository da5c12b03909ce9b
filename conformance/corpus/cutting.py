"""Cuts a user's model into cases, with its real shapes, weights and quantization."""

import mmap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused, SpecError
from opgold.spec.loader import load_spec
from opgold.spec.origin import Origin
from opgold.spec.program import OMITTED, Graph, Program
from opgold.spec.scope import data_operand
from opgold.spec.subgraphs import reached_from
from opgold.spec.tensor import Tensor

from ..judging.report import Untested
from ..semantics.control import CONTROL_OPS
from ..semantics.custom_ops import CustomOp, custom_op_of
from ..semantics.evaluator import Evaluator, Frame
from ..semantics.signed_zeros import with_unsigned_zeros
from ..semantics.tolerance import judges_nothing
from ..tflite.reader import ModelFile
from .candidate import Candidate, NotAskable
from .control_layers import ControlLayers
from .custom_goldens import custom_golden
from .model_inputs import load_input, seeded, thinned
from .model_work import layer_work
from .parts import REVISION, Parts

MAX_MODEL_BYTES = 2 << 30
MAX_WORK = 100_000_000_000
"""Multiply-adds, with each element that a layer reads or writes counted as ten."""
_THINNED_SHARES = (1, 1 / 16, 1 / 256)
"""Where a layer's answer is within its bound of zero, seeded inputs are tried, with fewer and fewer terms."""
_MISFITS = (SpecError, ArithmeticError, LookupError, TypeError, ValueError, MemoryError)
PART_ERRORS = (Refused, NotAskable, *_MISFITS)


@dataclass
class Cut:
    """What came of a model, beside its goldens."""

    origins: dict[str, str] = field(default_factory=dict)
    """By id. Layers that ask the same question share a golden, and this names them all."""
    untested: list[Untested] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    steps: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By id, the layers that a case stands for."""
    parts: Parts | None = None
    others: list["Cut"] = field(default_factory=list)
    """Of the model's other signatures."""

    def take(self, other: "Cut") -> None:
        self.others.append(other)
        self.untested += other.untested
        self.notes += [note for note in other.notes if note not in self.notes]


class ModelCutter(Evaluator):
    """A layer's inputs are the reference's answers to the layers before it, so errors do not pile up."""

    def __init__(
        self,
        path: Path,
        part: slice = slice(None),
        profile: str = "standard",
        seed: int = 0,
        graph: int = 0,
        opened: tuple[mmap.mmap, ModelFile] | None = None,
    ) -> None:
        """`part` picks layers of the subgraph `graph` by their numbers. Each must be one that `profile` can judge."""
        self._graph, self._within = graph, f" of subgraph {graph}" if graph else ""
        self._path, self._profile = path, profile
        self._content, self._file = opened or _opened(path)
        graphs = self._file.program.graphs
        super().__init__(Program((graphs[graph], *graphs[1:])))
        self._cut, self._rng = Cut(), np.random.default_rng(seed)
        main = self.program.graphs[0]
        self.layers = range(len(main.nodes))[part]
        if not self.layers:
            raise InputError(f"{path} has {len(main.nodes)} layers, from 0, and none is to be tested")
        works = [layer_work(self.program, node) for node in main.nodes[: self.layers.stop]]
        if (work := sum(works[self.layers.start :])) > MAX_WORK:
            raise InputError(
                f"{path} is too large for the reference: about {work / 1e9:,.0f} billion multiply-adds,"
                f" and the limit is {MAX_WORK // 10**9}. Pick a part with --layers A:B"
            )
        self._first_computed = 0 if sum(works) <= MAX_WORK else self.layers.start
        self._unanswered: set[int] = set()
        self._control_layers = ControlLayers(self.program, self._constant, profile, self._rng)
        self._entered: dict[int, Sequence[Tensor]] = {}
        """What each subgraph was first run on."""

    def other_signatures(self) -> Iterator["ModelCutter"]:
        for graph in sorted(self._file.signed_graphs - {0}):
            if self._file.program.graphs[graph].nodes:
                yield ModelCutter(self._path, profile=self._profile, graph=graph)

    def with_parts(
        self, folder: Path, profiles: Sequence[str] = ("standard",), *, single_rounding: bool = False
    ) -> None:
        """Makes `cut` go on to windows and the whole model. Tensors wait in that folder."""
        self._control_layers.profiles = profiles
        self._cut.parts = Parts(self.program, self._constant, folder, profiles, single_rounding, self._within)

    def cut(self, input_files: Sequence[Path], keep: Callable[[Golden], None], advance: Callable[[], None]) -> Cut:
        """`keep` takes each golden as it comes, and `advance` counts a layer."""
        self._keep, self._advance, main = keep, advance, self.program.graphs[0]
        try:
            inputs = self.fed([load_input(file) for file in input_files]) if input_files else []
        except Refused as mismatch:
            raise InputError(f"--input: {mismatch}") from None
        self._unanswered = set(main.inputs[len(inputs) :])
        self.run(0, inputs)
        self._test_control_layers(self._control_layers.groups())
        self._cut_subgraphs()
        self._note_limits()
        if not (self._cut.origins or self._graph or self._file.signed_graphs - {0}):
            reasons = (f"{each.layer}: {each.reason}" for each in self._cut.untested[:20])
            raise InputError("\n".join([f"{self._path} has no layer that can be tested", *reasons]))
        if self._cut.parts:
            self._join(self._cut.parts)
        return self._cut

    def _test_control_layers(self, groups: Iterable[Sequence[int]]) -> None:
        main = self.program.graphs[0]
        for steps in groups:
            if not (picked := [step for step in steps if step in self.layers]):
                continue
            try:
                for golden in self._control_layers.goldens(steps, self._within):
                    self._add_joined(golden, golden.origin, tuple(picked))
            except PART_ERRORS as reason:
                origins = {step: str(_origin(main, step, self._within)) for step in picked}
                self._cut.untested += [Untested(origins[step], main.nodes[step].op, str(reason)) for step in picked]

    def _cut_subgraphs(self) -> None:
        """Their layers one by one, on what they first met, or on seeded data in a branch that was not taken."""
        nodes = self.program.graphs[0].nodes
        callers = {number: step for step in reversed(self.layers) for number in reached_from(self.program, nodes[step])}
        for number, caller in sorted(callers.items()):
            graph, goldens = self.program.graphs[number], list[Golden]()
            if not graph.nodes:
                continue
            inner = ModelCutter(self._path, profile=self._profile, graph=number, opened=(self._content, self._file))
            inner._keep, inner._advance = goldens.append, lambda: None
            inner._control_layers.profiles = self._control_layers.profiles
            inner.control.variables, inner.control.tables = {**self.control.variables}, {**self.control.tables}
            inner._unanswered = set() if number in self._entered else {*graph.inputs}
            inner.run(0, self._entered.get(number, ()))
            # What keeps a resource means something only in a case of the layer that runs the subgraph.
            stateful = inner._control_layers.resources
            inner._test_control_layers(steps for steps in inner._control_layers.groups() if steps[0] not in stateful)
            self._control_layers.visited |= inner._control_layers.visited
            own = {str(_origin(graph, step, inner._within)): graph.nodes[step].op for step in stateful}
            self._cut.untested += (each for each in inner._cut.untested if each.layer not in own)
            if number not in self._control_layers.visited:
                self._cut.untested += (Untested(*each, "no case runs its subgraph") for each in own.items())
            for golden in goldens:
                self._add_joined(golden, inner._cut.origins[golden.id], (caller,))

    def _add_joined(self, golden: Golden, origin: str, steps: tuple[int, ...]) -> None:
        """A case that a baseline of single layers has never seen."""
        if earlier := self._cut.origins.get(golden.id):
            self._cut.origins[golden.id] = f"{earlier}, {origin}"
            self._cut.steps[golden.id] += steps
        else:
            self._add(replace(golden, origin=origin, revision=REVISION if self._cut.parts else 1), steps)

    def run(self, number: int, inputs: Sequence[Tensor]) -> list[Tensor]:
        if number:
            self._entered.setdefault(number, inputs)
        return super().run(number, inputs)

    def _join(self, parts: Parts) -> None:
        skipped = []
        for steps in parts.windows():
            try:
                self._add(parts.golden(steps), steps)
            except PART_ERRORS as reason:
                skipped.append(f"layers {parts.named(steps)}: {reason}")
            self._content.madvise(mmap.MADV_DONTNEED)
        if skipped:
            self._cut.notes.append(f"Windows of layers that were not run: {len(skipped)}, such as {skipped[0]}.")
        if len(self.layers) == len(self.program.graphs[0].nodes):
            try:
                if self._unanswered - {*self.program.graphs[0].inputs}:
                    raise Refused("the reference cannot compute all of its layers")
                for golden in parts.whole(self._rng):
                    self._add(golden, tuple(parts.layers))
            except PART_ERRORS as reason:
                self._cut.notes.append(f"The whole model{self._within} was not run: {reason}.")

    def _add(self, golden: Golden, steps: tuple[int, ...]) -> None:
        if golden.id not in self._cut.origins:
            self._keep(golden)
            self._cut.origins[golden.id], self._cut.steps[golden.id] = golden.origin, steps

    def _note_limits(self) -> None:
        main, *others = self.program.graphs
        whole, roots = self._file.program, {0, *self._file.signed_graphs}
        used = roots.union(
            self._file.bodies, *(reached_from(whole, node) for root in roots for node in whole.graphs[root].nodes)
        )
        unused = [(at, graph) for at, graph in enumerate(others, 1) if at not in used]
        if len(self.layers) < len(main.nodes):
            self._cut.notes.append(f"Layers {self.layers[0]} to {self.layers[-1]} of {len(main.nodes)} were picked.")
        elif not self._graph:
            for number, graph in unused:
                self._cut.untested += [
                    Untested(f"subgraph {number}, {_origin(graph, step)}", node.op, "nothing runs its subgraph")
                    for step, node in enumerate(graph.nodes)
                ]
        if unused:
            self._cut.notes.append(f"The model has {len(others) + 1} subgraphs, and no signature runs {len(unused)}.")
        if main.resizable:
            self._cut.notes.append("The model has dynamic shapes. It is tested at the shapes that its inputs have.")
        if self._first_computed or self._cut.untested:
            self._cut.notes.append("A layer behind one that the reference did not compute gets seeded data.")

    def step(self, frame: Frame, step: int) -> Sequence[Tensor]:
        if frame.number:
            return super().step(frame, step)
        node, origin = frame.graph.nodes[step], _origin(frame.graph, step, self._within)
        outputs: Sequence[Tensor] = ()
        reason = ""
        try:
            if step in self.layers and (custom := custom_op_of(node)):
                return self._tested_custom(custom, frame.case(node), origin, step)
            if step in self.layers and node.op not in CONTROL_OPS:
                return self._tested(frame.case(node), origin, step)
            if self._first_computed <= step < self.layers.stop:
                outputs = super().step(frame, step)
                if node.op in CONTROL_OPS:
                    self._met(frame, step, outputs)
                    return outputs
        except (Refused, NotAskable) as refusal:
            reason = str(refusal)
        except _MISFITS as error:
            reason = f"its operands do not fit {node.op} ({error.__cause__ or error})"
        finally:
            self._advance()
            # The pages of the weights that were read would otherwise count as this process's memory.
            self._content.madvise(mmap.MADV_DONTNEED)
        if step in self.layers:
            self._cut.untested.append(Untested(str(origin), node.op, reason))
        self._unanswered.update(node.outputs[len(outputs) :])
        return outputs

    def _met(self, frame: Frame, step: int, outputs: Sequence[Tensor]) -> None:
        node, parts = frame.graph.nodes[step], self._cut.parts
        operands = [None if at == OMITTED else frame[at] for at in node.inputs]
        tensors = {at: t for at, t in (*zip(node.inputs, operands), *zip(node.outputs, outputs)) if t}
        self._control_layers.meet(step, tensors)
        if parts and step in self.layers and step not in self._control_layers.resources:
            parts.learn(step, operands, outputs)
        elif parts:
            for at, tensor in tensors.items():
                parts.remember(at, tensor)

    def _tested(self, case: Case, origin: Origin, step: int) -> list[Tensor]:
        spec, parts, operands = load_spec(case.op), self._cut.parts, case.inputs
        if (
            all(tensor.constant and not tensor.storage for tensor in case.inputs if tensor)
            and not data_operand(spec, case).storage
        ):
            # Several runtimes cannot load a model without inputs.
            data = data_operand(spec, case)
            case = replace(case, inputs=tuple(replace(t, constant=False) if t is data else t for t in case.inputs))
        asked = Candidate(spec, case, origin)
        if parts:
            parts.learn(step, operands, asked.answer)
            if case.op == "DENSIFY" and parts.is_unpacked_for_a_layer(step):
                # Alone it is a model without inputs, which XNNPACK cannot run. Its reader's model has it.
                return asked.answer
        thinner = (Candidate(spec, thinned(case, share, self._rng), origin) for share in _THINNED_SHARES)
        for candidate in chain([asked], thinner):
            is_blank = candidate is not asked and all(map(_is_constant, candidate.answer))
            if not (is_blank or judges_nothing(candidate.answer, candidate.judged.tolerances, self._profile)):
                break
        else:
            self._cut.untested.append(Untested(str(origin), case.op, f"zeros would pass for it under {self._profile}"))
            return asked.answer
        self._cut.steps[candidate.id] = (*self._cut.steps.get(candidate.id, ()), step)
        if earlier := self._cut.origins.get(candidate.id):
            self._cut.origins[candidate.id] = f"{earlier}, {origin}"
        else:
            golden = with_unsigned_zeros(candidate.golden()) if parts else candidate.golden()
            # Thinning changes unpacked weights too.
            self._keep(parts.as_in_the_model(step, golden) if parts and candidate is asked else golden)
            self._cut.origins[candidate.id] = str(origin)
        return asked.answer

    def _tested_custom(self, op: CustomOp, case: Case, origin: Origin, step: int) -> list[Tensor]:
        answer, graph = op.answer(case), self.program.graphs[0]
        for at, tensor in zip(graph.nodes[step].outputs, answer):
            # A converter that does not know the op may leave its outputs without a shape.
            if graph.tensors[at].shape and not graph.takes(at, tensor.shape):
                declared = list(graph.tensors[at].shape)
                raise Refused(
                    f"the function of {op.code} gives the shape {list(tensor.shape)}, and the model {declared}"
                )
        if self._cut.parts:
            self._cut.parts.learn(step, case.inputs, answer)
        golden = custom_golden(op, case, answer, origin, graph.nodes[step].custom)
        if judges_nothing(answer, golden.tolerances, self._profile):
            self._cut.untested.append(Untested(str(origin), case.op, f"zeros would pass for it under {self._profile}"))
        elif earlier := self._cut.origins.get(golden.id):
            self._cut.origins[golden.id] = f"{earlier}, {origin}"
            self._cut.steps[golden.id] += (step,)
        else:
            self._add(golden, (step,))
        return answer

    def results(self, frame: Frame) -> list[Tensor]:
        return super().results(frame) if frame.number else []

    def source(self, frame: Frame, position: int) -> Tensor:
        tensor = frame.graph.tensors[position]
        if tensor.constant:
            return self._constant(frame.number, position)
        if not frame.number and position in self._unanswered and not tensor.storage:
            return seeded(tensor, self._rng)
        return super().source(frame, position)

    def _constant(self, graph: int, position: int) -> Tensor:
        try:
            return self._file.constant(graph or self._graph, position)
        except InputError as error:
            raise InputError(f"{self._path}: {error}") from None


def _is_constant(tensor: Tensor) -> bool:
    return bool((tensor.view() == tensor.view().flat[0]).all())


def _origin(graph: Graph, step: int, within: str = "") -> Origin:
    named = "".join(f" ({graph.tensors[at].name[:80]})" for at in graph.nodes[step].outputs[:1])
    return Origin("layer", f"{step}{within}{named}")


def _opened(path: Path) -> tuple[mmap.mmap, ModelFile]:
    content = _mapped(path)
    try:
        return content, ModelFile(content)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _mapped(path: Path) -> mmap.mmap:
    try:
        if (size := path.stat().st_size) > MAX_MODEL_BYTES:
            raise InputError(f"{path}: too large for the reference: the limit is {MAX_MODEL_BYTES >> 30} GiB")
        if not size:
            raise InputError(f"{path}: not a TFLite model: it is empty, or no regular file")
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
