"""A case with everything that the spec and the reference say about it."""

import math
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Comparison, Golden, Invalid, LaterCall, Tier
from opgold.reference.fixed_point import rounding
from opgold.spec.case import TFLITE, Case, question_id
from opgold.spec.divergence_schema import leaves_no_kernel_right
from opgold.spec.errors import SpecError
from opgold.spec.expression import Rejected
from opgold.spec.nodes import program_of
from opgold.spec.operand import Operand
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, data_operand
from opgold.spec.tensor import MAX_ELEMENTS, Tensor

from ..judging.compare import compare
from ..semantics.recipes import with_inputs
from ..semantics.reference_bridge import run_reference
from ..semantics.state import later_cases, with_carried_rounding
from ..semantics.tolerance import tolerances
from ..semantics.validity import flaw_of
from ..tflite.builder import build_model

DIALECTS = (TFLITE, "nnapi", "nnacl")
LONG_AXIS = 2048
MAX_WORK = 400_000
MAX_OUTPUT_ELEMENTS = 300_000


class NotAskable(Rejected):
    """The case has no single right answer, or breaks other rules than it was meant to."""


class Candidate:
    """A valid case, or with a `control` an invalid one. Raises NotAskable for any other."""

    def __init__(
        self, spec: Spec, case: Case, origin: Origin, control: "Candidate | None" = None, *, bounded: bool = False
    ) -> None:
        """`bounded` also turns down a case that would be slow to compute."""
        self.spec, self.origin, self.control = spec, origin, control
        self.rule: str | None = None
        self._holds: dict[str, bool] = {}
        scope = Scope(spec, case)
        # An edit that breaks a rule may change a type too.
        flaw = flaw_of(scope, () if control else None)
        if control:
            if not (flaw and len(flaw.rules) == 1):
                raise NotAskable(flaw.message if flaw and flaw.rules else "it breaks no rule")
            self.rule, self.answer, self.scope = flaw.rules[0], list(case.outputs), scope
        elif flaw:
            raise NotAskable(flaw.message)
        else:
            self.answer = _solved(scope, bounded)
            case = replace(case, outputs=tuple(tensor.described() for tensor in self.answer))
            self.scope = Scope(spec, case, self.answer)
            # Some conditions read the outputs, and can be asked only now.
            if undefined := self.scope.undefined():
                raise NotAskable(f"{case.op} is undefined here: {undefined}")
        self.later = [Candidate(spec, alone, origin, bounded=bounded) for alone in later_cases(case)]
        """Each later call, as if it were the only one."""
        for before, call in pairwise((self, *self.later)):
            call.scope["earlier"] = before.scope
        case = replace(case, later_calls=tuple(each.case.calls[0] for each in self.later))
        self.id = question_id(case)
        self.case: Case = replace(case, id=self.id, model=None)

    @cached_property
    def data(self) -> Tensor:
        return data_operand(self.spec, self.case)

    @cached_property
    def tensors(self) -> list[Tensor]:
        return [tensor for tensor in (*self.case.inputs, *self.answer) if tensor and tensor.data is not None]

    @cached_property
    def weight(self) -> int:
        """Its tensor data in bytes. A constant is stored twice: as an input, and in the model."""
        return sum(len(tensor.data or b"") * (1 + tensor.constant) for tensor in self.tensors)

    @cached_property
    def covers(self) -> tuple[str, ...]:
        own = self.spec.dialects.get(self.case.dialect)
        return () if self.control else tuple(self.scope.holding(self.spec.cover | (own.cover if own else {})))

    @cached_property
    def divergences(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for call in (self, *self.later) for name in call.scope.divergences()))

    @cached_property
    def tier(self) -> Tier:
        if self.control:
            return "invalid"
        if any(call.tier == "edge" for call in self.later):
            return "edge"
        for tensor in self.tensors:
            # A real layer is as long as it is: a vocabulary is no edge case.
            is_real = self.origin.kind in ("suite", "file")
            if not tensor.size or (max(tensor.shape, default=1) > LONG_AXIS and not is_real):
                return "edge"
            if tensor.element.epsilon:
                values = Operand(tensor)
                # Under a tolerance, the sign of a computed zero is not judged.
                signed = not (self.spec.tolerance and any(tensor is output for output in self.answer))
                if values.has_nan or values.has_inf or values.has_subnormal or (signed and values.has_negative_zero):
                    return "edge"
        return (
            "edge"
            if leaves_no_kernel_right(self.spec, self.divergences) or self.scope.holding(self.spec.edge)
            else "core"
        )

    def comparison(self, dialect: str) -> Comparison:
        if self.spec.random:
            # An invalid case says so too, so that it is stored in the format of its control.
            return self.spec.random.distribution
        own = self.spec.dialects.get(dialect)
        return self.scope.value(own.compare) if own and own.compare and not self.control else "elementwise"

    def holds_in(self, dialect: str) -> bool:
        """Whether that dialect can be asked the same question, and gives the same answer."""
        if dialect not in self._holds:
            self._holds[dialect] = all(call._same_in(dialect) for call in (self, *self.later))
        return self._holds[dialect]

    def _same_in(self, dialect: str) -> bool:
        if dialect == self.case.dialect or (self.case.dialect == TFLITE and dialect not in self.spec.dialects):
            return True
        defaults = {name: attr.default for name, attr in self.spec.attrs_in(dialect).items()}
        if any(self.scope[name] != default for name, default in self._foreign_attrs.items()):
            return False
        if self.control:
            return self.control.holds_in(dialect) and self.scope.broken_rules(dialect) == [self.rule]
        if not self.scope.is_askable(dialect) or self.scope.broken_rules(dialect):
            return False
        if self.comparison(dialect) != self.comparison(self.case.dialect):
            return False
        return run_reference(replace(self.case, dialect=dialect, attrs=defaults | self.case.attrs)) == self.answer

    @property
    def _foreign_attrs(self) -> dict[str, Any]:
        """The options that only this case's dialect has, with their defaults."""
        own = self.spec.dialects.get(self.case.dialect)
        return {name: attr.default for name, attr in own.attrs.items()} if own else {}

    @cached_property
    def judged(self) -> Golden:
        """Enough of the golden to judge outputs under the exact and standard profiles."""
        bounds = () if self.control else tolerances(self.scope, self.answer)
        later = zip(self.unbounded.later_calls, self.later)
        calls = tuple(replace(call, tolerances=alone.judged.tolerances) for call, alone in later)
        return replace(self.unbounded, tolerances=bounds, later_calls=calls)

    def _as_later_call(self) -> LaterCall:
        feeds = self.case.calls[0].feeds
        return LaterCall(feeds, tuple(self.answer), self.judged.tolerances, self._single_rounding_outputs())

    @cached_property
    def unbounded(self) -> Golden:
        """The question and its answer, without tolerances."""
        return Golden(
            id=self.id,
            op=self.spec.op,
            dtype=self.data.kind,
            tier=self.tier,
            dialects=(self.case.dialect,),
            revision=1,
            origin=str(self.origin),
            invalid=Invalid(rule=self.rule, control=self.control.id) if self.control and self.rule else None,
            covers=self.covers,
            divergences=self.divergences,
            attrs=self.case.attrs,
            inputs=self.case.inputs,
            outputs=tuple(self.answer),
            compare=self.comparison(self.case.dialect),
            later_calls=tuple(LaterCall(call.case.calls[0].feeds, tuple(call.answer)) for call in self.later),
            model=None,
        )

    def golden(self, *, signed: bool = True) -> Golden:
        """Complete but for its revision, its witnesses and the faults that it catches."""
        own = self.spec.dialects.get(self.case.dialect)
        dialects = (self.case.dialect,) if own else tuple(filter(self.holds_in, DIALECTS))
        expressible = all(self.case.attrs[name] == default for name, default in self._foreign_attrs.items())
        return replace(
            self.judged,
            dialects=dialects,
            source=own and own.source,
            dialect_attrs={
                name: {key: attr.default for key, attr in dialect.attrs.items()}
                for name, dialect in self.spec.dialects.items()
                if dialect.attrs and name in dialects[1:]
            },
            half_outputs=() if self.control else self._half_outputs(),
            single_rounding_outputs=() if self.control else self._single_rounding_outputs(),
            later_calls=with_carried_rounding(self.case, [call._as_later_call() for call in self.later]),
            model=build_model(program_of(self.case, (self.control or self).scope.version()), signed=signed)
            if expressible
            else None,
        )

    def _half_outputs(self) -> tuple[Tensor, ...]:
        """The answer for inputs rounded to half, where that alone moves it past the fp16 bound."""
        inputs = tuple(tensor and through(tensor, np.float16) for tensor in self.case.inputs)
        if inputs == self.case.inputs:
            return ()
        try:
            outputs = run_reference(replace(self.case, inputs=inputs), wrap=True)
        except (ArithmeticError, LookupError, TypeError, ValueError):
            # Rounding took an input out of the op's domain, so a backend that rounds cannot have the op's answer.
            return ()
        return tuple(outputs) if compare(self.judged, [tensor.view() for tensor in outputs], "fp16") else ()

    def _single_rounding_outputs(self) -> tuple[Tensor, ...]:
        if self.spec.moves or not any(tensor.quant for tensor in self.tensors):
            return ()
        with rounding("single"):
            outputs = run_reference(self.case)
        return tuple(outputs) if outputs != self.answer else ()


def through(tensor: Tensor, narrow: Any) -> Tensor:
    """A float tensor after a round trip through a narrower type; any other as it is."""
    if tensor.element.family != "float":
        return tensor
    with np.errstate(over="ignore", invalid="ignore"):
        return tensor.holding(tensor.view().astype(narrow))


def too_slow(scope: Scope) -> bool:
    return bool(scope.spec.work and scope.value(scope.spec.work) > MAX_WORK)


def _solved(scope: Scope, bounded: bool) -> list[Tensor]:
    shapes = scope.output_shapes()
    if len(shapes) != len(scope.case.outputs):
        raise NotAskable(f"it has {len(scope.case.outputs)} outputs, not {len(shapes)}")
    if bounded and (too_slow(scope) or any(shape and np.prod(shape) > MAX_OUTPUT_ELEMENTS for shape in shapes)):
        raise NotAskable("it is too large")
    if any(math.prod(filter(None, shape or ())) > MAX_ELEMENTS for shape in shapes):
        raise NotAskable(f"its output is past the limit of {MAX_ELEMENTS:,} elements")
    answer = run_reference(scope.case)
    for tensor, shape in zip(answer, shapes):
        if shape is not None and shape != tensor.shape:
            given = ", ".join(f"{t.name} {list(t.shape)}" for t in scope.case.inputs if t)
            raise SpecError(
                f"{scope.spec.op}: for {given} and {scope.case.attrs}, the spec gives {tensor.name} the shape"
                f" {list(shape)}, and the reference {list(tensor.shape)}"
            )
    return answer


def restored(spec: Spec, golden: Golden, valid: dict[str, Candidate]) -> Candidate:
    """A stored question, answered anew. `valid` must hold its control."""
    if golden.invalid and golden.invalid.control not in valid:
        raise NotAskable("its control is gone")
    if golden.attrs.keys() != spec.attrs_in(golden.dialects[0]).keys():
        raise NotAskable("the op's attrs have changed")
    return Candidate(
        spec,
        with_inputs(golden).case(),
        Origin.parse(golden.origin),
        valid[golden.invalid.control] if golden.invalid else None,
    )
