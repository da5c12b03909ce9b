"""Places by index: the ends, stretches, blocks and lanes of an axis, or of several together."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from opgold.spec.schema import Spec
from opgold.spec.scope import by_name, data_operand
from opgold.spec.tensor import Array

from ..samples import Sample, nouns_of
from .place import MIN_DENSITY, Place, Ruler, grid_of

MIN_FILL = 0.7
"""Of the steps along a ruler that a place takes in, the share that must hold a wrong element."""
MIN_SNUG = 0.4
MIN_SNUG_FITTED = 0.7
"""For a place whose number was fitted to the samples."""
MIN_DENSITY_ALL_BUT_ONE = 0.95
SELDOM, NOW_AND_THEN, OFTEN = 0.12, 0.3, 0.6
_BLOCKS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 64, 128, 256, 512, 1024, 4096)
_FLAT = "of the flat output"
_LANES = (4, 8, 16, 32, 64)


Takes: TypeAlias = Callable[[Array, int], Array]
"""Which of a ruler's steps lie in a place, given its length."""


class Rule(NamedTuple):
    words: str
    takes: Takes
    is_fitted: bool = False
    block: int = 0


def _rulers(spec: Spec, sample: Sample) -> Iterator[tuple[str, Ruler]]:
    """By what they count; after a bar comes what follows the count."""
    shape = sample.bad.shape
    nouns, grid = nouns_of(spec, sample), grid_of(shape)
    yield from ((noun, Ruler(grid[axis], shape[axis])) for axis, noun in enumerate(nouns) if noun)
    flat = np.arange(sample.bad.size).reshape(shape)
    yield f"element|{_FLAT}", Ruler(flat, sample.bad.size)
    for back in range(1, 5):
        ruler = Ruler(grid[-back], shape[-back]) if back <= len(shape) else Ruler(np.array(0), 1)
        yield f"element|along {'the last axis' if back == 1 else f'axis -{back}'}", ruler
    for axis in range(3):
        yield (
            f"element|along axis {axis}",
            Ruler(grid[axis], shape[axis]) if axis < len(shape) else Ruler(np.array(0), 1),
        )
    if is_image := nouns[1:] == ["row", "column", "channel"]:
        yield "pixel|of each image", Ruler(grid[1] * shape[2] + grid[2], shape[1] * shape[2])
    if shape:
        yield "row|of the output, taken as rows of its last axis", Ruler(flat // shape[-1], math.prod(shape[:-1]))
    if len(shape) > 1 and not is_image:
        yield "matrix|of the output", Ruler(flat // math.prod(shape[-2:]), math.prod(shape[:-2]))
    axes = [sample.case.attrs[name] for name, attr in spec.attrs.items() if attr.role == "axis"]
    given = by_name(spec.inputs, sample.case.inputs)
    axes += [t.view() for name, own in spec.inputs.items() if own.role == "axis" for t in given[name] if t]
    if np.size(axes) == 1 and shape and len(shape) == len(data_operand(spec, sample.case).shape):
        axis = int(np.ravel(axes)[0]) % len(shape)
        yield "element|along the op's axis", Ruler(grid[axis], shape[axis])


def by_position(spec: Spec, samples: Sequence[Sample]) -> Iterator[Place]:
    rulers = [dict(_rulers(spec, sample)) for sample in samples]
    for name in (name for name in rulers[0] if all(name in own for own in rulers)):
        along = [own[name] for own in rulers]
        hit = [np.unique(np.broadcast_to(ruler.steps, s.bad.shape)[s.bad]) for ruler, s in zip(along, samples)]
        noun, _, of = name.partition("|")
        for rule in _rules(noun, hit, [ruler.length for ruler in along]):
            if all(rule.takes(steps, ruler.length).all() for steps, ruler in zip(hit, along)):
                taken = [rule.takes(np.arange(ruler.length), ruler.length) for ruler in along]
                if all(own.all() for own in taken):
                    continue
                yield Place(
                    f"{rule.words} {of}".strip(),
                    [own[ruler.steps] for own, ruler in zip(taken, along)],
                    _least_density(of, rule, float(np.mean([own.mean() for own in taken]))),
                    along,
                    _most_gapped(of, rule),
                    _is_borne_out(rule, hit, taken),
                )


def _least_density(of: str, rule: Rule, share: float) -> float:
    """`share` is how much of its ruler the place takes in."""
    if of == _FLAT and share > 0.5 and not rule.is_fitted:
        return MIN_DENSITY_ALL_BUT_ONE
    if rule.block and share > 0.5:
        return MIN_DENSITY
    is_narrow = share <= 0.5 and (not rule.is_fitted or (rule.block and of == _FLAT))
    return MIN_DENSITY if of.startswith("along axis") or (of and not is_narrow) else 0


def _most_gapped(of: str, rule: Rule) -> tuple[float, float]:
    """A whole channel or lane may be right by its values. The end that was fitted must be an end, though."""
    if rule.block or not (of or rule.is_fitted):
        return NOW_AND_THEN, OFTEN
    return SELDOM, SELDOM if of else OFTEN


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
    # Up to a power of two of them, blocks cannot be told from halves.
    if blocks and rule.block > 4 and all(count.bit_count() < 2 for count in blocks):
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
    if 0 < high - low < block * 3 // 4 and block in _LANES:
        lanes = f"{nouns} {low} to {high} of each"
        yield f"{lanes} block of {block}", lambda i, n: (low <= i % block) & (i % block <= high)
        yield (
            f"{lanes} whole block of {block}",
            lambda i, n: (low <= i % block) & (i % block <= high) & (i < n - n % block),
        )
