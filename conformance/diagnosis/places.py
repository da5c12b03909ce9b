"""Says where outputs are wrong: the smallest place with a plain name that holds every wrong element of every sample."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from opgold.spec.operand import real_values
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name, data_operand
from opgold.spec.tensor import Array

from .samples import Sample, aligned, nouns_of

MIN_SAMPLES = 4
MIN_BITS = 20
"""How unlikely it must be that the wrong elements fell into the place by chance."""
MAX_BITS_PER_SAMPLE = 4
"""Errors come in whole rows and channels, so one sample proves little however many it has."""
MAX_TERMS = 3
MIN_FILL = 0.7
"""Of the steps along a ruler that a place takes in, the share that must hold a wrong element."""
MIN_SNUG = 0.4
MIN_SNUG_FITTED = 0.7
"""For a place whose number was fitted to the samples."""
MIN_SPARED = 0.2
MIN_DENSITY = 0.4
_BLOCKS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 64, 128, 256, 512, 1024, 4096)
_LANES = (4, 8, 16, 32, 64)


class Ruler(NamedTuple):
    """A way to number an output's elements: by one axis, or by several together."""

    steps: Array
    """It broadcasts to the output."""
    length: int


class Place(NamedTuple):
    words: str
    masks: list[Array]
    """For each sample."""
    is_remote: bool = False
    """It is along an inner axis that has no name, or has a fitted end along any ruler without one."""


Takes: TypeAlias = Callable[[Array, int], Array]
"""Which of a ruler's steps lie in a place, given its length."""


class Rule(NamedTuple):
    words: str
    takes: Takes
    is_fitted: bool = False
    block: int = 0


def place_of(spec: Spec, samples: Sequence[Sample]) -> str:
    if len(samples) < MIN_SAMPLES:
        return ""
    places = [*_by_position(spec, samples), *_by_region(spec, samples), *_by_threshold(spec, samples)]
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
    # Such a place often holds the errors merely because it lies around the one that matters.
    if _density(samples, _within(samples, chosen)) < MIN_DENSITY:
        chosen = [place for place in chosen if not place.is_remote]
    return ", and there ".join([*_by_output(spec, samples), *(place.words for place in chosen)])


def _within(samples: Sequence[Sample], places: Sequence[Place]) -> list[Array]:
    inside = [np.ones(sample.bad.shape, bool) for sample in samples]
    for place in places:
        inside = [own & mask for own, mask in zip(inside, place.masks)]
    return inside


def _density(samples: Sequence[Sample], masks: Sequence[Array]) -> float:
    return float(np.mean([sample.bad.sum() / mask.sum() for sample, mask in zip(samples, masks)]))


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


def _grid(shape: Sequence[int]) -> list[Array]:
    return [*np.indices(shape, sparse=True)]


def _rulers(spec: Spec, sample: Sample) -> Iterator[tuple[str, Ruler]]:
    """By what they count; after a bar comes what follows the count."""
    shape = sample.bad.shape
    nouns, grid = nouns_of(spec, sample), _grid(shape)
    yield from ((noun, Ruler(grid[axis], shape[axis])) for axis, noun in enumerate(nouns) if noun)
    flat = np.arange(sample.bad.size).reshape(shape)
    yield "element|of the flat output", Ruler(flat, sample.bad.size)
    for back in range(1, 5):
        ruler = Ruler(grid[-back], shape[-back]) if back <= len(shape) else Ruler(np.array(0), 1)
        yield f"element|along {'the last axis' if back == 1 else f'axis -{back}'}", ruler
    for axis in range(3):
        yield (
            f"element|along axis {axis}",
            Ruler(grid[axis], shape[axis]) if axis < len(shape) else Ruler(np.array(0), 1),
        )
    if nouns[1:] == ["row", "column", "channel"]:
        yield "pixel|of each image", Ruler(grid[1] * shape[2] + grid[2], shape[1] * shape[2])
    if shape:
        yield "row|of the output, taken as rows of its last axis", Ruler(flat // shape[-1], math.prod(shape[:-1]))
    if len(shape) > 1:
        yield "matrix|of the output", Ruler(flat // math.prod(shape[-2:]), math.prod(shape[:-2]))
    axes = [sample.case.attrs[name] for name, attr in spec.attrs.items() if attr.role == "axis"]
    given = by_name(spec.inputs, sample.case.inputs)
    axes += [t.view() for name, own in spec.inputs.items() if own.role == "axis" for t in given[name] if t]
    if np.size(axes) == 1 and shape and len(shape) == len(data_operand(spec, sample.case).shape):
        axis = int(np.ravel(axes)[0]) % len(shape)
        yield "element|along the op's axis", Ruler(grid[axis], shape[axis])


def _by_position(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    rulers = [dict(_rulers(spec, sample)) for sample in samples]
    for name in (name for name in rulers[0] if all(name in own for own in rulers)):
        along = [own[name] for own in rulers]
        hit = [np.unique(np.broadcast_to(ruler.steps, s.bad.shape)[s.bad]) for ruler, s in zip(along, samples)]
        noun, _, of = name.partition("|")
        for rule in _rules(noun, hit, [ruler.length for ruler in along]):
            if all(rule.takes(steps, ruler.length).all() for steps, ruler in zip(hit, along)):
                taken = [rule.takes(np.arange(ruler.length), ruler.length) for ruler in along]
                if _is_borne_out(rule, hit, taken):
                    masks = [own[ruler.steps] for own, ruler in zip(taken, along)]
                    is_remote = of.startswith("along axis") or bool(of and rule.is_fitted and not rule.block)
                    yield Place(f"{rule.words} {of}".strip(), masks, is_remote)


def _is_borne_out(rule: Rule, hit: Sequence[Array], taken: Sequence[Array]) -> bool:
    """That a place holds the wrong steps is not enough: they must fill it, on rulers of several lengths."""
    snug: dict[int, list[bool]] = {}
    for steps, own in zip(hit, taken):
        if not own.all():
            snug.setdefault(len(own), []).append(_is_snug(steps, np.flatnonzero(own)))
    # With one length, the last step cannot be told from a fixed one. Nor can a block that is never repeated.
    blocks = [length // rule.block for length in snug] if rule.block else None
    if len(snug) < 2 + rule.is_fitted or (blocks and (len({*blocks}) < 2 or np.count_nonzero(blocks) < 2)):
        return False
    filled = np.mean([len(steps) / own.sum() for steps, own in zip(hit, taken)])
    # Among many steps, some are right by chance.
    is_full = filled >= (MIN_FILL / 2 if np.mean([*map(len, hit)]) >= 10 else MIN_FILL)
    # Samples of one length are mostly variations of one case, so they have one vote.
    votes = [np.mean(own) for own in snug.values()]
    return bool(is_full and np.mean(votes) >= (MIN_SNUG_FITTED if rule.is_fitted else MIN_SNUG))


def _is_snug(hit: Array, taken: Array) -> bool:
    """Whether the wrong steps reach both ends of a place."""
    return bool(max(hit[0] - taken[0], taken[-1] - hit[-1]) <= len(taken) // 8)


def _rules(noun: str, hit: Sequence[Array], lengths: Sequence[int]) -> Iterator[Rule]:
    nouns = {"batch": "batches", "matrix": "matrices", "box": "boxes", "entry": "entries"}.get(noun, f"{noun}s")
    first, last = min(int(steps[0]) for steps in hit), max(int(steps[-1]) for steps in hit)
    back = max(length - int(steps[0]) for steps, length in zip(hit, lengths))
    yield Rule(f"the last {noun if back == 1 else f'{back} {nouns}'}", lambda i, n: i >= n - back, back > 1)
    yield Rule(f"the first {noun if last == 0 else f'{last + 1} {nouns}'}", lambda i, n: i <= last, last > 0)
    later = f"every {noun} but the first" if first == 1 else f"{nouns} from {first}"
    yield Rule(later, lambda i, n: i >= first, first > 1)
    span = f"{noun} {first}" if first == last else f"{nouns} {first} to {last}"
    # Unless longer ones are right beyond it, the last wrong step is just the end of the longest sample.
    if len({length for length in lengths if length > last + 1}) > 1:
        yield Rule(f"{span} (counted from 0)", lambda i, n: (i >= first) & (i <= last), is_fitted=True)
    yield Rule(f"the first and the last {noun}", lambda i, n: (i == 0) | (i == n - 1))
    yield Rule(f"every {noun} but the last", lambda i, n: i < n - 1)
    yield Rule(f"the second half of the {nouns}", lambda i, n: i >= n // 2, is_fitted=True)
    yield Rule(f"the second half of the {nouns}", lambda i, n: i >= (n + 1) // 2, is_fitted=True)
    every_hit = np.concatenate(hit)
    for block in _BLOCKS:
        for words, takes in _block_rules(noun, nouns, block, every_hit % block):
            yield Rule(words, takes, is_fitted=True, block=block)


def _block_rules(noun: str, nouns: str, block: int, rests: Array) -> Iterator[tuple[str, Takes]]:
    low, high = int(rests.min()), int(rests.max())
    yield f"the {nouns} after the last whole block of {block}", lambda i, n: i >= n - n % block
    yield f"the {nouns} in whole blocks of {block}", lambda i, n: i < n - n % block
    yield f"the last block of {block} {nouns}", lambda i, n: i >= (n - 1) // block * block
    series = f"{nouns} {low}, {low + block}, {low + 2 * block} and so on"
    yield f"{nouns} with an {'odd' if low else 'even'} index" if block == 2 else series, lambda i, n: i % block == low
    if not low:
        yield f"{nouns} {block}, {2 * block} and so on", lambda i, n: (i % block == 0) & (i > 0)
    if 0 < high - low < block - 1 and block in _LANES:
        lanes = f"{nouns} {low} to {high} of each"
        yield f"{lanes} block of {block}", lambda i, n: (low <= i % block) & (i % block <= high)
        yield (
            f"{lanes} whole block of {block}",
            lambda i, n: (low <= i % block) & (i % block <= high) & (i < n - n % block),
        )


def _by_region(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    regions = [dict(_regions(spec, sample)) for sample in samples]
    for words in (words for words in regions[0] if all(words in own for own in regions)):
        masks = [np.broadcast_to(own[words], sample.bad.shape) for own, sample in zip(regions, samples)]
        if any((sample.bad & ~mask).any() for sample, mask in zip(samples, masks)):
            continue
        # A wide region would hide a narrower one that has no name here.
        if _density(samples, masks) >= MIN_DENSITY:
            yield Place(words, masks)


def _regions(spec: Spec, sample: Sample) -> Iterator[tuple[str, Array]]:
    shape, case = sample.bad.shape, sample.case
    if "overhangs" in spec.let and "output_shape" not in spec.inputs:
        scope, padded = Scope(spec, case), np.zeros(shape, bool)
        for axis, (size, span, stride, overhang) in enumerate(zip(*map(scope.__getitem__, _WINDOW)), 1):
            start = _grid(shape)[axis] * stride - max(0, overhang) // 2
            padded |= (start < 0) | (start + span > size)
        yield "wherever the window reaches into the padding", padded
        yield "wherever the window lies inside the input", ~padded
    for paddings in filter(None, by_name(spec.inputs, case.inputs).get("paddings", ())):
        if paddings.shape == (len(shape), 2):
            before, after = np.zeros(shape, bool), np.zeros(shape, bool)
            for steps, length, (first, last) in zip(_grid(shape), shape, paddings.view().tolist()):
                before, after = before | (steps < first), after | (steps >= length - last)
            yield "the padding", before | after
            yield "the padding before the data", before
            yield "the padding after the data", after
            yield "the data, not the padding", ~(before | after)
    if len(shape) == 4:
        _, rows, columns, _ = _grid(shape)
        last_row, last_column = rows == shape[1] - 1, columns == shape[2] - 1
        yield "the last row and the last column", last_row | last_column
        yield "the first row and the first column", (rows == 0) | (columns == 0)
        yield "the border of each image", last_row | last_column | (rows == 0) | (columns == 0)
    named = aligned(spec, sample)
    reals = {}
    for name, tensor in (*named, ("the right value", sample.right)):
        if tensor.element.family in ("int", "float"):
            values = reals[name] = real_values(tensor)
            yield f"wherever {name} is negative", values < 0
            yield f"wherever {name} is positive", values > 0
            yield f"wherever {name} is zero", values == 0
            yield f"wherever {name} is NaN", np.isnan(values)
            yield f"wherever {name} is infinite", np.isinf(values)
            if tensor.element.family == "int":
                low, high = tensor.view() == tensor.element.low, tensor.view() == tensor.element.high
                yield f"wherever {name} is the lowest of its type", low
                yield f"wherever {name} is the highest of its type", high
                yield f"wherever {name} is at a limit of its type", low | high
    if len(named) == 2 and all(name in reals for name, _ in named) and named[0][0] != named[1][0]:
        one, other = (reals[name] for name, _ in named)
        yield "wherever the operands are equal", one == other
        yield "wherever the operands differ in sign", (one < 0) != (other < 0)


def _by_threshold(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    sides = [dict([*aligned(spec, sample), ("the right value", sample.right)]) for sample in samples]
    for name in sides[0]:
        if not all(name in own and own[name].element.family in ("int", "float") for own in sides):
            continue
        reals = [np.broadcast_to(real_values(own[name]), sample.bad.shape) for own, sample in zip(sides, samples)]
        for words, sign, measure in _MEASURES:
            measured = [sign * measure(values) for values in reals]
            least = float(np.min([values[sample.bad].min() for values, sample in zip(measured, samples)]))
            masks = [values >= least for values in measured]
            share = sum(sample.bad.sum() for sample in samples) / max(1, sum(mask.sum() for mask in masks))
            # Errors in zeros and tiny values hide within the tolerance, which is no property of the kernel.
            spared = np.mean([(~mask & (values != 0)).mean() for mask, values in zip(masks, reals)])
            if math.isfinite(least) and share >= 0.9 and spared >= MIN_SPARED:
                yield Place(f"wherever {words.format(name)} about {sign * least:.3g}", masks)


_MEASURES: tuple[tuple[str, int, Callable[[Array], Array]], ...] = (
    ("{} is at least", 1, np.positive),
    ("{} is at most", -1, np.positive),
    ("the magnitude of {} is at least", 1, np.abs),
    ("the magnitude of {} is at most", -1, np.abs),
)
_WINDOW = ("sizes", "spans", "strides", "overhangs")
