"""Some layers of a user's model, or all of it, as one case."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden, LaterCall, Tolerance
from opgold.reference.fixed_point import rounding
from opgold.spec.case import GRAPH, Call, Case, question_id
from opgold.spec.errors import InputError, Refused
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.nodes import program_of
from opgold.spec.origin import Origin
from opgold.spec.program import OMITTED, Program
from opgold.spec.tensor import Tensor

from ..judging.predicates import too_far_on_average
from ..semantics.custom_ops import defined_ops, defining
from ..semantics.expectation import answers, expectations
from ..semantics.signed_zeros import with_unsigned_zeros
from ..semantics.tolerance import judges_nothing
from ..tflite.builder import build_model
from .candidate import DIALECTS
from .excerpts import Excerpts
from .model_inputs import seeded

REVISION = 2
"""A baseline that knows only single layers has revision 1, so it takes these cases as new."""
_UNPACKING_OPS = ("DEQUANTIZE", "DENSIFY")


class Parts:
    """Learns the first graph's layers as the cutter meets them. Their tensors wait on disk."""

    def __init__(
        self,
        program: Program,
        constant: Callable[[int, int], Tensor],
        folder: Path,
        profiles: Sequence[str],
        single_rounding: bool,
        within: str,
    ) -> None:
        self._program, self._constant, self._folder = program, constant, folder
        self._profiles, self._single_rounding, self._within = profiles, single_rounding, within
        self._main, self._custom_ops = program.graphs[0], defined_ops()
        self.layers: list[int] = []
        """Those that a part may have, in order. One that unpacks a constant comes with its readers."""
        self._unpackers: dict[int, int] = {}
        self._shapes: dict[int, tuple[int, ...]] = {}
        self._readers: dict[int, set[int]] = {}
        for step, node in enumerate(self._main.nodes):
            for at in node.inputs:
                self._readers.setdefault(at, set()).add(step)

    def remember(self, position: int, tensor: Tensor) -> None:
        if position not in self._shapes and not self._main.tensors[position].constant:
            self._shapes[position] = tensor.shape
            try:
                (self._folder / str(position)).write_bytes(msgspec.msgpack.encode(tensor))
            except OSError as error:
                raise InputError(f"cannot write in {self._folder}: {error.strerror}") from None

    def learn(self, step: int, operands: Sequence[Tensor | None], answer: Sequence[Tensor]) -> None:
        node = self._main.nodes[step]
        for at, tensor in (*zip(node.inputs, operands), *zip(node.outputs, answer)):
            if tensor:
                self.remember(at, tensor)
        if node.op in _UNPACKING_OPS and all(map(self._is_fixed, node.inputs)):
            self._unpackers |= dict.fromkeys(node.outputs, step)
        elif {*node.inputs}.isdisjoint(self._main.state):
            self.layers.append(step)

    def is_unpacked_for_a_layer(self, step: int) -> bool:
        return all(at in self._unpackers and at in self._readers for at in self._main.nodes[step].outputs)

    def _is_fixed(self, position: int) -> bool:
        return position == OMITTED or position in self._unpackers or self._main.tensors[position].constant

    def _fed(self, step: int) -> list[int]:
        return [at for at in self._main.nodes[step].inputs if not self._is_fixed(at)]

    def as_in_the_model(self, step: int, golden: Golden) -> Golden:
        """A layer's golden, whose model unpacks constants as the user's does. A kernel gets them unpacked."""
        fed, operands = self._fed(step), self._main.nodes[step].inputs
        if not fed or len({*fed}) < len(fed) or self._unpackers.keys().isdisjoint(operands) or step not in self.layers:
            return golden
        inputs = [
            replace(tensor, constant=True) if tensor and at in self._unpackers else tensor
            for tensor, at in zip(golden.inputs, (*operands, *[OMITTED] * len(golden.inputs)))
        ]
        case = self._case([step], self._main.nodes[step].outputs)
        return replace(golden, inputs=tuple(inputs), model=build_model(program_of(case)))

    def windows(self) -> Iterator[tuple[int, ...]]:
        """Each layer that reads one tensor twice, then chains of up to three that cover every edge between layers."""
        joinable = [step for step in self.layers if not self._stands_alone(step)]
        yield from ((step,) for step in joinable if len({*self._fed(step)}) < len(self._fed(step)))
        known = set(joinable)
        edges = {
            step: sorted({to for at in self._main.nodes[step].outputs for to in self._readers.get(at, ())} & known)
            for step in joinable
        }
        for first in joinable:
            while edges[first]:
                second = edges[first].pop(0)
                yield (first, second, edges[second].pop(0)) if edges[second] else (first, second)

    def golden(self, steps: Sequence[int]) -> Golden:
        """Its inputs are the reference's. Raises Refused where those layers cannot be judged together."""
        made = [at for step in steps for at in self._main.nodes[step].outputs]
        outputs = [at for at in made if at in self._main.outputs or not self._read_only_by(at, steps)]
        return self._answered(self._case(steps, outputs), self.named(steps))

    def named(self, steps: Sequence[int]) -> str:
        return f"{'+'.join(map(str, steps))}{self._within} ({', '.join(self._main.nodes[step].op for step in steps)})"

    def whole(self, rng: np.random.Generator) -> list[Golden]:
        """Called once, and called twice. Raises Refused as `golden` does.

        A last layer that is judged only by itself is left off, and what it reads is judged in its place.
        """
        main = self._main
        steps, outputs = list(range(len(main.nodes))), list(main.outputs)
        if len(steps) > 1 and self._stands_alone(steps[-1]):
            last = steps.pop()
            read = (at for at in self._fed(last) if at not in (*outputs, *main.inputs))
            outputs = [*(at for at in outputs if at not in main.nodes[last].outputs), *dict.fromkeys(read)]
        case = self._case(steps, outputs, is_whole=True)
        # Other plain integers could be indices or shapes that the model does not take.
        feeds = tuple(seeded(t, rng) if t.quant or t.element.epsilon else t for t in case.calls[0].feeds)
        twice = self._answered(
            replace(case, later_calls=(Call(feeds, case.outputs),)), f"all{self._within} (the model, twice)"
        )
        origin = str(Origin("layer", f"all{self._within} (the model)"))
        return [replace(twice, id=question_id(case), origin=origin, later_calls=()), twice]

    def _stands_alone(self, step: int) -> bool:
        op = self._main.nodes[step].op
        return op in spec_files() and load_spec(op).alone is not None

    def _read_only_by(self, position: int, steps: Collection[int]) -> bool:
        return position in self._readers and self._readers[position] <= {*steps}

    def _with_unpackers(self, steps: Collection[int]) -> set[int]:
        needed = {self._unpackers[at] for s in steps for at in self._main.nodes[s].inputs if at in self._unpackers}
        return {*steps} | (self._with_unpackers(needed) if needed - {*steps} else needed)

    def _case(self, steps: Collection[int], outputs: Sequence[int], *, is_whole: bool = False) -> Case:
        main = self._main
        nodes = [main.nodes[step] for step in sorted(self._with_unpackers(steps))]
        made = {at for node in nodes for at in node.outputs}
        read = dict.fromkeys(at for node in nodes for at in node.inputs if at not in made and not self._is_fixed(at))
        fed = list(main.inputs if is_whole else read)
        if not fed or not self._shapes.keys() >= {*fed}:
            raise Refused("it has no input, or one that no tested layer reads")
        return Excerpts(self._program, self._constant, self._shapes, self._value).case(GRAPH, nodes, fed, outputs)

    def _value(self, position: int) -> Tensor:
        return msgspec.msgpack.decode((self._folder / str(position)).read_bytes(), type=Tensor)

    def _answered(self, case: Case, name: str) -> Golden:
        # Reducing asks for further parts after the model has been cut.
        with defining(self._custom_ops):
            return with_unsigned_zeros(self._golden_of(case, name))

    def _golden_of(self, case: Case, name: str) -> Golden:
        expected = expectations(case, self._profiles)
        profile = self._profiles[0] if len(self._profiles) == 1 else "standard"
        if all(judges_nothing(*each, profile) for each in expected) and not any(
            _shows_zeros(tensor, tolerance, profile) for each in expected for tensor, tolerance in zip(*each)
        ):
            raise Refused(f"zeros would pass for it under {profile}")
        singles: Sequence[tuple[Tensor, ...]] = [()] * len(expected)
        if self._single_rounding:
            with rounding("single"):
                singles = answers(case)
        first, *later = (LaterCall(c.feeds, *each, single) for c, each, single in zip(case.calls, expected, singles))
        return Golden(
            id=question_id(case),
            op=GRAPH,
            dtype=first.feeds[0].kind,
            tier="core",
            dialects=DIALECTS,
            revision=REVISION,
            origin=str(Origin("layer", name)),
            attrs={},
            wiring=case.wiring,
            inputs=case.inputs,
            outputs=first.outputs,
            tolerances=first.tolerances,
            single_rounding_outputs=first.single_rounding_outputs,
            later_calls=tuple(later),
            model=build_model(program_of(case)),
        )


def _shows_zeros(tensor: Tensor, tolerance: Tolerance, profile: str) -> bool:
    """Whether they would fail by their mean square."""
    bound = getattr(tolerance, profile)
    zeros = np.full(tensor.shape, tensor.quant.zero_points[0] if tensor.quant else 0)
    return bool(bound and bound.rms and too_far_on_average(tensor, zeros, bound.rms))
