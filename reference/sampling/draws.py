"""RANDOM_UNIFORM, RANDOM_STANDARD_NORMAL and MULTINOMIAL, with the numbers that TFLite draws from given seeds.

Where both seeds are 0, TFLite picks others by chance, and these numbers are only one right answer.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, count, islice

from ..counter_generators import philox
from ..registry import op
from ..tensor import Tensor

_LEAST_UNIFORM = 1e-7
"""What the logarithm gets in place of 0."""


def words(seed: int, seed2: int, blocks_drawn: int) -> Iterator[int]:
    """Philox, with the first seed for its key and the second for the upper half of its counter."""
    for block in count(blocks_drawn):
        yield from philox(seed % 2**64, (seed2 % 2**64 << 64) + block)


def uniforms(stream: Iterator[int]) -> Iterator[float]:
    return (word % 2**23 / 2**23 for word in stream)


def normals(stream: Iterator[int]) -> Iterator[float]:
    """Box and Muller's transform."""
    numbers = uniforms(stream)
    for first, second in zip(numbers, numbers):
        radius, angle = math.sqrt(-2 * math.log(max(first, _LEAST_UNIFORM))), 2 * math.pi * second
        yield from (radius * math.sin(angle), radius * math.cos(angle))


def fine_uniforms(stream: Iterator[int]) -> Iterator[float]:
    return ((upper << 32 | lower) % 2**52 / 2**52 for upper, lower in zip(stream, stream))


def filled(shape: Tensor, numbers: Iterator[float]) -> Tensor:
    return Tensor("float32", tuple(shape.values), list(islice(numbers, math.prod(shape.values))))


def weights_of(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    return [math.exp(logit - top) for logit in logits]


def sampled(rows: Sequence[Sequence[float]], samples: int, numbers: Iterator[float], out: Tensor) -> Tensor:
    """From each row of weights, the first classes whose running total passes those shares of the whole."""
    classes = []
    for weights in rows:
        totals = list(accumulate(weights))
        classes += [bisect_right(totals, share * totals[-1]) for share in islice(numbers, samples)]
    return out.like((len(rows), samples), classes)


@op("RANDOM_UNIFORM")
def random_uniform(shape: Tensor, *, seed: int, seed2: int, blocks_drawn: int) -> Tensor:
    return filled(shape, uniforms(words(seed, seed2, blocks_drawn)))


@op("RANDOM_STANDARD_NORMAL")
def random_standard_normal(shape: Tensor, *, seed: int, seed2: int, blocks_drawn: int) -> Tensor:
    return filled(shape, normals(words(seed, seed2, blocks_drawn)))


@op("MULTINOMIAL")
def multinomial(logits: Tensor, samples: Tensor, *, seed: int, seed2: int, blocks_drawn: int, out: Tensor) -> Tensor:
    numbers = fine_uniforms(words(seed, seed2, blocks_drawn))
    return sampled(list(map(weights_of, logits.rows())), samples.item, numbers, out)
