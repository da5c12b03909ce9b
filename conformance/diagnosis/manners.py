"""Says how outputs are wrong: the first description that fits the wrong elements of nearly every sample."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np

from opgold.spec.schema import Spec
from opgold.spec.scope import by_name
from opgold.spec.tensor import Array

from ..backends.poison import POISONS
from .misreadings import misreading_of
from .samples import Sample, aligned, nouns_of

MIN_SAMPLES = 4
MIN_ELEMENTS = 12
AGREEMENT = 0.9
_SHIFTS = (1, 2, 3, 4, 8, 16, 32, 64, 128, 256)

Verdicts: TypeAlias = Iterator[tuple[str, object]]
"""Descriptions, each with whether it fits a sample; None where that cannot be told from chance."""


def manner_of(spec: Spec, samples: Sequence[Sample]) -> str:
    if samples and all(sample.got is None for sample in samples):
        return "never written"
    samples = [sample for sample in samples if sample.got is not None]
    if len(samples) < MIN_SAMPLES or sum(sample.bad.sum() for sample in samples) < MIN_ELEMENTS:
        return ""
    numeric = [sample for sample in samples if sample.right.element.family in ("int", "float")]
    if len(numeric) < MIN_SAMPLES:
        return misreading_of(spec, samples)
    with np.errstate(all="ignore"):
        return (
            _shared([_fixed(sample) for sample in numeric])
            or misreading_of(spec, numeric)
            or _shared([_exact(spec, sample) for sample in numeric])
            or _shared([_loose(sample) for sample in numeric])
        )


def _shared(described: Sequence[Verdicts]) -> str:
    fits, misfits = Counter[str](), Counter[str]()
    verdicts = [dict(own) for own in described]
    for words in dict.fromkeys(words for own in verdicts for words in own):
        fits[words] = sum(bool(own.get(words)) for own in verdicts)
        misfits[words] = sum(own.get(words, False) is not None and not own.get(words) for own in verdicts)
    least = max(MIN_SAMPLES, len(verdicts) / 3)
    return next((w for w, count in fits.items() if count >= max(least, AGREEMENT * (count + misfits[w]))), "")


def _values(sample: Sample) -> tuple[Array, Array]:
    """What the backend gave and what is right, everywhere."""
    assert sample.got is not None
    return sample.got.astype(np.float64), sample.right.view().astype(np.float64)


def _near(sample: Sample, values: Array) -> bool:
    """Whether the wrong elements are those values, as nearly as two sound kernels agree."""
    got, right = (side[sample.bad] for side in _values(sample))
    values, bound = np.broadcast_to(values, sample.bad.shape)[sample.bad], sample.tolerance.standard
    slack = 0.0
    if bound and sample.right.element.epsilon:
        slack = max(1e-4, 4 * sample.right.element.epsilon) * np.fmax(abs(values), abs(right))
    elif bound:
        slack = np.where(abs(got - right) > 4 * bound.absolute, bound.absolute, 0)  # type: ignore[assignment]
    return bool(((got == values) | (np.isfinite(values) & (abs(got - values) <= slack))).mean() >= 0.98)


def _fixed(sample: Sample) -> Verdicts:
    got, right = (side[sample.bad] for side in _values(sample))
    element, quant = sample.right.element, sample.right.quant
    yield "a zero of the wrong sign", not (got.any() or right.any())
    yield "zero, as if never written", not got.any()
    yield "zero, or the zero point", (got == (quant.zero_points[0] if quant else 0)).all()
    yield "NaN", np.isnan(got).all() if element.epsilon else None
    yield "infinite", np.isinf(got).all() if element.epsilon else None
    for words, limits in (
        ("highest", [element.high]),
        ("lowest", [element.low]),
        ("limits", [element.low, element.high]),
    ):
        yield f"saturated at the type's {words}{' value' * (len(limits) == 1)}", np.isin(got, limits).all()
    assert sample.got is not None
    stored = np.unique(np.ascontiguousarray(sample.got[sample.bad]).view(np.uint8)).tolist()
    yield f"the poison 0x{POISONS[0]:02X}, as if never written", stored == [POISONS[0]]
    yield f"always {got[0]:g}", (got == got[0]).all()
    yield f"the byte 0x{stored[0]:02X} throughout, as if never written", len(stored) == 1


def _exact(spec: Spec, sample: Sample) -> Verdicts:
    (got, right), element, bad = _values(sample), sample.right.element, sample.bad
    zero = sample.right.quant.zero_points[0] if sample.right.quant else 0

    def is_(values: Array) -> bool:
        return _near(sample, values if element.epsilon else np.clip(values, element.low, element.high))

    yield from (
        (f"another element's value: {which}", _near(sample, other))
        for which, other in _neighbours(right, nouns_of(spec, sample))
    )
    yield from ((f"another element's value: {which}", _near(sample, other)) for which, other in _repeats(right, bad))
    for name, operand in aligned(spec, sample):
        if operand.type == sample.right.type:
            yield f"{name}'s value, unchanged", _near(sample, operand.view().astype(np.float64))
    yield "the right bytes, in reverse order", _near(sample, sample.right.view().byteswap().astype(np.float64))
    yield "of the wrong sign", is_(2 * zero - right)
    # A saturated element does not show how far off it is.
    free = bad & np.isfinite(got - right) & (got > element.low) & (got < element.high)
    if free.any():
        offset = float(np.median((got - right)[free]))
        yield "off by the output's zero point", (is_(right - zero) or is_(right + zero)) if zero else None
        unit = " step" + "s" * (abs(offset) != 1) if sample.right.quant else ""
        yield (
            f"off by a constant: too {'high' if offset > 0 else 'low'} by {abs(offset):.3g}{unit}",
            is_(right + offset),
        )
        largest = np.argmax(np.where(free, abs(right - zero), -1))
        factor = (got.flat[largest] - zero) / (right.flat[largest] - zero)
        scaled = is_(zero + (right - zero) * factor if element.epsilon else np.round(zero + (right - zero) * factor))
        yield f"{factor:.{3 if abs(factor - 1) < 0.1 else 2}g} times the right value", scaled and abs(factor - 1) > 5e-3
        varied = len(np.unique(right[free])) > 3
        yield "off by a constant, which differs from case to case", is_(right + offset) if varied else None
        yield "off by a constant factor", scaled if varied else None
    for bias in by_name(spec.inputs, sample.case.inputs).get("bias", ()):
        if bias and element.epsilon and bias.shape == bad.shape[-1:]:
            yield "the bias is added twice", is_(right + bias.view())


def _neighbours(right: Array, nouns: Sequence[str]) -> Iterator[tuple[str, Array]]:
    for back in range(1, min(right.ndim, 4) + 1):
        along = "along the last axis" if back == 1 else f"along axis -{back}"
        noun = nouns[-back]
        yield f"the first {noun}'s" if noun else f"the first {along}", np.take(right, [0], -back)
        yield f"the last {noun}'s" if noun else f"the last {along}", np.take(right, [-1], -back)
        yield f"the previous {noun}'s" if noun else f"the one before it {along}", np.roll(right, 1, -back)
        yield f"the next {noun}'s" if noun else f"the one after it {along}", np.roll(right, -1, -back)
        yield f"the order {along} is reversed", np.flip(right, -back)
        length = right.shape[-back]
        yield f"neighbours {along} are exchanged", np.take(right, np.minimum(np.arange(length) ^ 1, length - 1), -back)
        for shift in (shift for shift in _SHIFTS[1:] if shift < length):
            yield f"the one {shift} before it {along}", np.roll(right, shift, -back)
            yield f"the index {along} wraps at {shift}", np.take(right, np.arange(length) % shift, -back)
    if right.ndim:
        yield "the first along axis 0", right[:1]
        yield "the one before it along axis 0", np.roll(right, 1, 0)
    yield "the one before it in the flat output", np.roll(right, 1)
    yield "the one after it in the flat output", np.roll(right, -1)
    for one, other in combinations(range(-min(right.ndim, 4), 0), 2):
        yield f"axes {one} and {other} are exchanged", np.swapaxes(right, one, other).reshape(right.shape)


def _repeats(right: Array, bad: Array) -> Iterator[tuple[str, Array]]:
    """What a kernel gives once it has run out of a table or a buffer."""
    for back in range(1, min(right.ndim, 4) + 1):
        if first := int(np.nonzero(bad)[-back].min()):
            along, steps = "the last axis" if back == 1 else f"axis -{back}", np.arange(right.shape[-back])
            yield f"the last right one along {along}", np.take(right, [first - 1], -back)
            yield f"the index along {along} wraps at {first}", np.take(right, steps % first, -back)


def _loose(sample: Sample) -> Verdicts:
    (everywhere, all_right), element = _values(sample), sample.right.element
    got, right = everywhere[sample.bad], all_right[sample.bad]
    several = len(got) > 3
    same_values = np.array_equal(np.sort(everywhere, None), np.sort(all_right, None), equal_nan=True)
    yield "the right values, in another order", same_values
    if not element.epsilon:
        yield (
            "wrapped around, where it should saturate",
            (np.isin(right, [element.low, element.high]).all() and np.median(abs(got - right)) > element.high / 2),
        )
    ends = np.nanmin(all_right), np.nanmax(all_right)
    beyond = ((right == ends[0]) & (got < right)) | ((right == ends[1]) & (got > right))
    yield "not clamped", beyond.all() if several else None
    cut = (got == everywhere.max()) & (got < right) | (got == everywhere.min()) & (got > right)
    yield "saturated: clamped to too narrow a range", cut.all() if len(np.unique(right)) > 3 else None
    # Among the few codes of a narrow type, any value is some other element's.
    sparse = element.epsilon or len(np.unique(all_right)) < (np.ptp(all_right) + 1) / 4
    yield "another element's value", np.isin(got, all_right).all() if sparse and len(np.unique(got)) > 2 else None
    if element.epsilon:
        close = abs(got - right) <= 0.01 * np.abs(all_right[np.isfinite(all_right)]).max(initial=0)
        yield "slightly off: by less than 1% of the largest value", close.all()
    else:
        yield "off by one", (abs(got - right) == 1).all()
        yield "slightly off: by 3 at most", (abs(got - right) <= 3).all()
    yield "too high", (got > right).all() if several else None
    yield "too low", (got < right).all() if several else None
