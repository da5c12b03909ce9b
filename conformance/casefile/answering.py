"""Makes the goldens that a case file asks for."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.errors import InputError, Refused, SpecError
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.scope import Scope
from opgold.spec.tensor import MAX_ELEMENTS, MAX_RANK, Tensor

from ..corpus.candidate import Candidate
from ..corpus.custom_goldens import custom_golden
from ..semantics.custom_ops import BadAnswer, CustomOp
from ..semantics.tolerance import judges_nothing
from ..semantics.validity import flaw_of
from ..semantics.work import ELEMENT_WORK
from .blaming import mistake_in
from .filling import Style, index_styles, styles, with_values
from .quantizing import quantized_inputs, with_output_quants
from .reading import CaseFile, Request
from .sketching import Sketch, sketch_of

MAX_WORK = 100_000_000_000
"""Multiply-adds, with each element that a case reads or writes counted as ten."""
_MISFITS = (SpecError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Answered(NamedTuple):
    golden: Golden
    weakness: str
    """Why it can show little of a kernel; empty where there is no such reason."""


def answered(file: CaseFile, profile: str, advance: Callable[[], None]) -> Iterator[Answered]:
    """The whole file is held to its limits before any case is filled."""
    work = 0
    for request in file.requests:
        work += _work(_shaped(sketch_of(request)), request)
        if work > MAX_WORK:
            raise request.entry.mistake(
                f"up to here the cases take {work / 1e9:,.0f} billion multiply-adds, past the limit of"
                f" {MAX_WORK // 10**9}"
            )
    # Sketched again, so that only one case's values are held at a time.
    for request in file.requests:
        golden = _best(sketch := sketch_of(request))
        # Whoever gives every value may well be asking for NaN or saturation.
        is_filled = any(slot and slot.tensor.data is None for slot in sketch.inputs)
        yield Answered(golden, _weakness(golden, profile) if is_filled else "")
        advance()


def _shaped(sketch: Sketch) -> Case:
    """Its outputs have their shapes, as far as those follow without the open values."""
    case = sketch.case
    if not sketch.spec:
        first = next(filter(None, case.inputs))
        shapes = [slot.tensor.shape if "shape" in slot.written else first.shape for slot in sketch.outputs]
        return replace(case, outputs=tuple(replace(t, shape=shape) for t, shape in zip(case.outputs, shapes)))
    with suppress(*_MISFITS):
        scope = Scope(sketch.spec, case)
        if not _breaks_a_rule(scope):
            known = zip(case.outputs, _output_shapes(scope), strict=True)
            return replace(case, outputs=tuple(t if s is None else replace(t, shape=s) for t, s in known))
    return case


def _output_shapes(scope: Scope) -> Sequence[tuple[int, ...] | None]:
    if scope.case.op == "RANGE":
        # Its spec leaves the count to the reference, and three small operands can ask for any.
        return [(math.ceil(scope["distance"] / scope["delta"].item),)]
    return scope.output_shapes()


def _breaks_a_rule(scope: Scope) -> bool:
    """Of those that can be told without the open values."""
    for rule in scope.spec.rules.values():
        with suppress(*_MISFITS):
            if not scope.value(rule.holds):
                return True
    return False


def _work(case: Case, request: Request) -> int:
    for tensor in case.outputs:
        if len(tensor.shape) > MAX_RANK or math.prod(filter(None, tensor.shape)) > MAX_ELEMENTS:
            limit = f"rank {MAX_RANK} and {MAX_ELEMENTS:,} elements"
            raise mistake_in(request, case, f"{tensor.name} would be {list(tensor.shape)}, past the limit of {limit}")
    work = ELEMENT_WORK * sum(tensor.size for tensor in (*case.inputs, *case.outputs) if tensor)
    spec = request.outline.definition
    with suppress(*_MISFITS):
        work += int(Scope(spec, case).value(spec.work)) if not isinstance(spec, CustomOp) and spec.work else 0
    return work


def _best(sketch: Sketch) -> Golden:
    """In the first style that makes a telling case, or else in the first that makes a valid one."""
    first: Golden | None = None
    mistakes: list[InputError] = []
    is_open = any(slot and slot.tensor.data is None and not slot.range for slot in sketch.inputs)
    for style in styles(sketch) if is_open else [Style()]:
        if not (golden := _valid(sketch, style, mistakes)):
            continue
        # Under one profile, so that a case has the same id under all.
        if not (_weakness(golden, "standard") or all(map(_is_uniform, golden.outputs))):
            return golden
        first = first or golden
    if not first:
        raise mistakes[0]
    return first


def _valid(sketch: Sketch, style: Style, mistakes: list[InputError]) -> Golden | None:
    blank, quantized = _shaped(sketch), quantized_inputs(sketch, symmetric=style.symmetric)
    for indices in index_styles(sketch):
        inputs = [
            with_values(sketch, slot, tensor, style._replace(indices=indices)) if slot and tensor else None
            for slot, tensor in zip(sketch.inputs, quantized)
        ]
        case = replace(blank, inputs=tuple(inputs))
        try:
            golden = _golden(sketch, case)
        except BadAnswer as error:
            raise mistake_in(sketch.request, case, str(error)) from None
        except (Refused, Rejected) as flaw:
            mistakes.append(mistake_in(sketch.request, case, str(flaw)))
        except _MISFITS as error:
            cause = f"its operands and options do not fit {case.op} ({error.__cause__ or error})"
            mistakes.append(mistake_in(sketch.request, case, cause))
        else:
            _check_shapes(sketch, golden.outputs)
            return golden
    return None


def _golden(sketch: Sketch, case: Case) -> Golden:
    request, definition = sketch.request, sketch.request.outline.definition
    picked = f" ({request.picked})" if request.picked else ""
    origin = Origin("file", f"{request.entry.path.name}, line {request.entry.line}{picked}")
    case = with_output_quants(sketch, case, calibrate=False)
    if isinstance(definition, CustomOp):
        return custom_golden(definition, case, definition.answer(case), origin)
    # Other flaws may go with the stand-in for an output's scale.
    if (flaw := flaw_of(Scope(definition, case))) and flaw.kind in ("types", "rule"):
        raise Refused(flaw.message)
    return Candidate(definition, with_output_quants(sketch, case, calibrate=True), origin).golden()


def _check_shapes(sketch: Sketch, answer: Sequence[Tensor]) -> None:
    for slot, tensor in zip(sketch.outputs, answer):
        if "shape" in slot.written and slot.tensor.shape != tensor.shape:
            raise slot.written["shape"].mistake(f"the answer has the shape {list(tensor.shape)}")


def _weakness(golden: Golden, profile: str) -> str:
    for tensor in golden.outputs:
        values, element = tensor.view(), tensor.element
        if element.epsilon and not np.isfinite(values).all():
            return "its answer is not finite"
        if tensor.quant and tensor.size > 1:
            ends = {element.low, element.high} - {tensor.quant.zero_points[0]}
            if np.isin(values, [*ends]).sum() > max(2, 0.75 * tensor.size):
                return "most of its answer is saturated"
    return (
        f"zeros would pass for it under {profile}" if judges_nothing(golden.outputs, golden.tolerances, profile) else ""
    )


def _is_uniform(tensor: Tensor) -> bool:
    """As EQUAL's answer is on numbers from a wide range. For ZEROS_LIKE there is no help."""
    flat = tensor.view().ravel()
    return len(flat) > 1 and bool((flat == flat[0]).all())
