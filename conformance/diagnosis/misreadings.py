"""Finds another question to which the wrong elements are the right answer."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.expression import ExpressionError
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope
from opgold.spec.tensor import Quant

from ..faults.catalogue import PLAYS_NO_PART
from ..judging.elements import acceptable
from ..semantics.reference_bridge import run_reference
from ..semantics.work import work_of
from ..tflite.options import enum_names
from .experiments.dims import operands, with_inputs
from .samples import Sample

MIN_SAMPLES = 4
MAX_SAMPLES = 8
MAX_WORK = 300_000


def misreading_of(spec: Spec, samples: Sequence[Sample]) -> str:
    # An error of a step or two fits too many questions.
    cheap = [sample for sample in samples if work_of(sample.case) <= MAX_WORK and _is_far_off(sample)]
    chosen = cheap[:: -(-len(cheap) // MAX_SAMPLES) or 1]
    if len(chosen) < MIN_SAMPLES:
        return ""
    misread = [dict(_misread(spec, sample.case)) for sample in chosen]
    fitting = (w for w in misread[0] if all(w in own and _answers(spec, own[w], s) for own, s in zip(misread, chosen)))
    return next(fitting, "")


def _is_far_off(sample: Sample) -> bool:
    if sample.got is None or not sample.right.quant:
        return True
    return bool(np.abs(sample.got.astype(np.int64) - sample.right.view()).max() > 3)


def _answers(spec: Spec, case: Case, sample: Sample) -> bool:
    try:
        if Scope(spec, case).broken_rules(case.dialect):
            return False
        other = run_reference(case, wrap=True)[sample.position]
    except (*PLAYS_NO_PART, ExpressionError):
        return False
    if sample.got is None or other.shape != sample.bad.shape:
        return False
    same = acceptable(other, sample.got, sample.tolerance.standard, sample.tolerance.magnitudes)
    # A wrong boolean has only one value to take.
    return bool(same.all() if other.type == "BOOL" else same[sample.bad.ravel()].all())


def _misread(spec: Spec, case: Case) -> Iterator[tuple[str, Case]]:
    given = operands(spec, case)
    data = [each for each in given if each.declared.part == "data"]
    if len(data) >= 2 and data[-2].tensor.type == data[-1].tensor.type:
        swapped = {data[-2].at: data[-1].tensor, data[-1].at: data[-2].tensor}
        yield "the answer with the operands swapped", with_inputs(case, {**swapped})
    for name, attr in spec.attrs.items():
        value = case.attrs[name]
        listed = [*enum_names(attr.enum).values()] if attr.enum and attr.enum != "TensorType" else []
        for other in [not value] if isinstance(value, bool) else [attr.default, *listed]:
            if other is not None and other != value:
                yield f"the answer for {name} = {other}", replace(case, attrs=case.attrs | {name: other})
        for height, width in (("_h", "_w"), ("_height", "_width")):
            if height in name and (twin := name.replace(height, width)) in spec.attrs:
                for one, source in ((name, twin), (twin, name)):
                    yield (
                        f"the answer with {source} for {one}",
                        replace(case, attrs=case.attrs | {one: case.attrs[source]}),
                    )
    for each in given:
        tensor, quant = each.tensor, each.tensor.quant
        if each.declared.optional:
            yield f"the answer without the {each.name}", with_inputs(case, {each.at: None})
        if quant and any(quant.zero_points):
            plain = replace(tensor, quant=replace(quant, zero_points=(0,) * len(quant.scales)))
            yield f"the answer for a zero point of 0 in {each.name}", with_inputs(case, {each.at: plain})
        if quant and len(quant.scales) > 1 and each.declared.part != "bias":
            first = replace(tensor, quant=Quant(quant.scales[:1], quant.zero_points[:1]))
            yield "the answer with the first channel's scale for all", with_inputs(case, {each.at: first})
