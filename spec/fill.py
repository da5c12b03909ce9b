"""The values of a recipe's tensor. Stored cases depend on every bit of this, so it is frozen.

docs/golden-format.md specifies it. It takes integer arithmetic and single IEEE roundings only.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec.structs import force_setattr

from .tensor import Array, Quant, Tensor

ALL = 1 << 16
_CHUNK = 1 << 15
"""Words made at a time, so that they stay in the cache."""
_STEP = 0x9E3779B97F4A7C15


class Fill(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Whole numbers from `low` to `high`: codes, or for floats multiples of 2^exponent."""

    seed: Annotated[int, msgspec.Meta(ge=0, lt=1 << 53)]
    low: int
    high: int
    pattern: Literal["uniform", "peaked"] = "uniform"
    kept: Annotated[int, msgspec.Meta(ge=0, le=ALL)] = ALL
    """Of each 65,536 elements, about so many keep their number. The others stand for zero."""
    exponent: Annotated[int, msgspec.Meta(ge=-126, le=100)] = 0
    per_channel: bool = False
    """The tensor's one scale is spread out into a scale for each channel."""
    scale_of: tuple[int, int] | None = None
    """For a bias: the operands whose scales multiply to its own."""
    groups: tuple[Annotated[int, msgspec.Meta(ge=1)], Annotated[int, msgspec.Meta(ge=1)]] | None = None
    """So many elements, so far apart, share one number. Its sign changes from group to group."""

    def __post_init__(self) -> None:
        # msgspec leaves a default out only if it is the very same object, and a fill must have one spelling.
        if self.kept == ALL:
            force_setattr(self, "kept", ALL)


def splitmix64(seed: int, start: int, count: int) -> Array:
    """That stretch of SplitMix64's output."""
    import numpy as np

    steps = _first_steps()[:count] if count <= _CHUNK else np.arange(1, count + 1, dtype=np.uint64) * _STEP
    words: Array = steps + np.array((seed + start * _STEP) % 2**64, np.uint64)
    shifted = words >> _word(30)
    words ^= shifted
    words *= _word(0xBF58476D1CE4E5B9)
    words ^= np.right_shift(words, _word(27), shifted)
    words *= _word(0x94D049BB133111EB)
    words ^= np.right_shift(words, _word(31), shifted)
    return words


@lru_cache(256)
def _word(number: int) -> Array:
    """On a small tensor, converting a Python number would cost as much as the operation."""
    import numpy as np

    return np.array(number % 2**64, np.uint64)


@cache
def _first_steps() -> Array:
    import numpy as np

    return np.arange(1, _CHUNK + 1, dtype=np.uint64) * _STEP


def filled(tensor: Tensor, fill: Fill, before: Sequence[Tensor | None]) -> Tensor:
    """`before` has the case's earlier operands, already filled. Raises ValueError where the fill does not fit."""
    import numpy as np

    element, span = tensor.element, fill.high - fill.low + 1
    if not (0 < span <= 1 << 32 and element.low <= fill.low and fill.high <= element.high) or tensor.type == "STRING":
        raise ValueError(f"{tensor.name} cannot hold the numbers from {fill.low} to {fill.high}")
    quant = quant_of(tensor, fill, before)
    values, zero = np.empty(tensor.size, tensor.dtype), quant.zero_points[0] if quant else 0
    shared = _group_numbers(tensor, fill) if fill.groups else values
    for start in range(0, len(values), _CHUNK):
        words = splitmix64(fill.seed, start, min(_CHUNK, len(values) - start))
        is_kept = words.astype(np.uint16) < fill.kept if fill.kept < ALL else None
        if fill.groups:
            (count, stride), at = fill.groups, np.arange(start, start + len(words))
            numbers = shared[at // (count * stride) * stride + at % stride]
        else:
            numbers = _numbers(words, fill)
        if is_kept is not None:
            # A choice by a random mask would be several times slower.
            numbers = (numbers - zero) * is_kept + zero if zero else numbers * is_kept
        values[start : start + _CHUNK] = numbers * 2.0**fill.exponent if element.epsilon else numbers
    return Tensor(tensor.name, tensor.type, tensor.shape, quant, tensor.constant, values.tobytes(), tensor.storage)


def _numbers(words: Array, fill: Fill) -> Array:
    """It writes over the words."""
    span = fill.high - fill.low + 1
    if fill.pattern == "peaked":
        words = ((words >> _word(40)) + (words >> _word(16) & _word(0xFFFFFF))) << _word(39)
    if span > 1 and span.bit_count() == 1:
        words >>= _word(65 - span.bit_length())
    else:
        words >>= _word(32)
        words *= _word(span)
        words >>= _word(32)
    words += _word(fill.low)
    return words.view("int64")


def _group_numbers(tensor: Tensor, fill: Fill) -> Array:
    import numpy as np

    assert fill.groups
    count, stride = fill.groups
    if tensor.size % (count * stride) or not tensor.element.epsilon:
        raise ValueError(f"{tensor.name} is not made of floats in groups of {count}, {stride} apart")
    numbers = _numbers(splitmix64(fill.seed + 1, 0, tensor.size // count), fill)
    return np.where(np.bitwise_count(np.arange(len(numbers)) + fill.seed) % 2, -numbers, numbers)


def quant_of(tensor: Tensor, fill: Fill, before: Sequence[Tensor | None]) -> Quant | None:
    import numpy as np

    quant = tensor.quant
    if fill.scale_of:
        first, second = (source.quant if at < len(before) and (source := before[at]) else None for at in fill.scale_of)
        if not (first and second):
            raise ValueError(f"{tensor.name} takes its scale from an operand that has none")
        scales, quant = first.scales[0] * np.array(second.scales), Quant((1,), (0,))
    elif fill.per_channel and quant and 0 <= quant.axis < len(tensor.shape):
        words = splitmix64(fill.seed + 1, 0, tensor.shape[quant.axis])
        scales = quant.scales[0] * ((_word(256) + (words >> _word(56))) / (_word(256) << words % _word(3)))
    elif fill.per_channel:
        raise ValueError(f"{tensor.name} has no scale or axis to spread")
    else:
        return quant
    return Quant(tuple(scales.astype(np.float32).tolist()), quant.zero_points[:1] * len(scales), quant.axis)
