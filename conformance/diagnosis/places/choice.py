"""The smallest place with a plain name that holds every wrong element of every sample."""

import math
from collections.abc import Sequence

import numpy as np

from opgold.spec.schema import Spec
from opgold.spec.tensor import Array

from ..samples import Sample
from .place import Place, density
from .positions import by_position
from .regions import by_region, by_threshold

MIN_SAMPLES = 4
MIN_BITS = 20
"""How unlikely it must be that the wrong elements fell into the place by chance."""
MAX_BITS_PER_SAMPLE = 4
"""Errors come in whole rows and channels, so one sample proves little however many it has."""
MAX_TERMS = 3
FULL = 0.85
"""A place with this share of wrong elements is not searched for gaps."""


def place_of(spec: Spec, samples: Sequence[Sample], checks: Sequence[Sample] = ()) -> str:
    """It must hold the wrong elements of the `checks` too."""
    if len(samples) < MIN_SAMPLES:
        return ""
    holding = {place.words for by in (by_position, by_region) for place in by(spec, [*samples, *checks])}
    places = [place for by in (by_position, by_region) for place in by(spec, samples) if place.words in holding]
    places += by_threshold(spec, samples)
    places, hints = ([place for place in places if place.is_borne_out == wanted] for wanted in (True, False))
    chosen: list[Place] = []
    for _ in range(MAX_TERMS):
        inside = _within(samples, chosen)
        scored = [(_bits(samples, inside, place.masks), place) for place in places]
        credible = [(round(tightness, 6), place) for (evidence, tightness), place in scored if evidence >= MIN_BITS]
        if not credible:
            break
        # Of equals, the first is the plainest.
        chosen.append(max(credible, key=lambda each: each[0])[1])
    # An early term may have been a rough stand-in for the later ones.
    for place in chosen[:-1]:
        others = [other for other in chosen if other is not place]
        chosen = chosen if _bits(samples, _within(samples, others), place.masks)[0] >= MIN_BITS else others
    chosen = [place for place in chosen if not _hides_a_hint(samples, place, chosen, hints)]
    while loose := [place for place in chosen if _is_loose(samples, place, _within(samples, chosen))]:
        chosen = [place for place in chosen if place is not loose[-1]]
    return ", and there ".join([*_by_output(spec, samples), *(place.words for place in chosen)])


def _within(samples: Sequence[Sample], places: Sequence[Place]) -> list[Array]:
    inside = [np.ones(sample.bad.shape, bool) for sample in samples]
    for place in places:
        inside = [own & mask for own, mask in zip(inside, place.masks)]
    return inside


def _hides_a_hint(samples: Sequence[Sample], place: Place, chosen: Sequence[Place], hints: Sequence[Place]) -> bool:
    """Whether a narrower place that cannot be stated leaves this one nothing to tell."""
    inside, others = _within(samples, chosen), [other for other in chosen if other is not place]
    if not place.rulers or density(samples, inside) >= FULL:
        return False
    return any(
        _bits(samples, inside, hint.masks)[0] >= MIN_BITS
        and _bits(samples, _within(samples, [*others, hint]), place.masks)[0] < MIN_BITS
        for hint in hints
    )


def _is_loose(samples: Sequence[Sample], place: Place, inside: Sequence[Array]) -> bool:
    """Whether it holds the errors merely because it lies around the place that matters."""
    share = density(samples, inside)
    if share >= FULL or not place.rulers:
        return share < place.least_density
    gapped = _gapped_shares(samples, place, inside)
    return share < place.least_density or bool((gapped > place.most_gapped).any())


def _gapped_shares(samples: Sequence[Sample], place: Place, inside: Sequence[Array]) -> Array:
    """Of the samples, those in which a stretch too long for chance is right: at an end of the place, and anywhere."""
    gapped = []
    for sample, ruler, mask in zip(samples, place.rulers, inside):
        steps = np.broadcast_to(ruler.steps, mask.shape)
        elements = np.cumsum(np.bincount(steps[mask], minlength=ruler.length))
        hit = np.unique(steps[sample.bad])
        gaps = np.append(np.append(0, elements)[hit], elements[-1]) - np.append(0, elements[hit])
        right = 1 - sample.bad.sum() / elements[-1]
        gapped.append([2 * right ** max(gaps[0], gaps[-1]) < 0.01, len(gaps) * right ** gaps.max() < 0.01])
    return np.asarray(np.mean(gapped, axis=0))


def _by_output(spec: Spec, samples: Sequence[Sample]) -> list[str]:
    """For an op with several."""
    several = [sample for sample in samples if len(sample.case.outputs) > 1]
    if len(several) < 2 * MIN_SAMPLES or not all(sample.is_alone for sample in several):
        return []
    positions = {sample.position for sample in several}
    if len(spec.outputs) > 1:
        return [f"the output {several[0].right.name}"] * (len(positions) == 1)
    if all(sample.position == len(sample.case.outputs) - 1 for sample in several):
        return ["the last output"]
    return [f"output {min(positions)} (counted from 0)"] * (len(positions) == 1)


def _bits(samples: Sequence[Sample], inside: Sequence[Array], masks: Sequence[Array]) -> tuple[float, float]:
    """The evidence that a place gives, and how much it narrows the search."""
    narrowing = [math.log2(own.sum() / (own & mask).sum()) for own, mask in zip(inside, masks)]
    evidence = sum(min(MAX_BITS_PER_SAMPLE, bits * sample.bad.sum()) for bits, sample in zip(narrowing, samples))
    # Unless it tells in a good part of the samples, it may be a quirk of a few.
    return (evidence if sum(bits > 0 for bits in narrowing) >= len(samples) / 4 else 0), sum(narrowing)
