"""Fills a tensor from a pattern and a seed."""

from typing import Any

import numpy as np

from opgold.spec.tensor import Array
from opgold.spec.types import TYPES, numpy_dtype

PERIOD = 251
"""Long tensors repeat with a prime period: they compress, and no power-of-two wrap lands on an equal value."""
LONG = 900


def fill(kind: str, count: int, pattern: str, rng: np.random.Generator, shared: float, low: Any, high: Any) -> Array:
    """`shared`, in [0, 1), is the same for all of a case's operands, so that their ties and neighbours meet."""
    element = TYPES[kind]
    drawn = PERIOD if count > LONG else count
    if element.family == "string":
        values = _strings(drawn, pattern, rng)
    elif element.family == "bool":
        values = _booleans(drawn, pattern, rng)
    elif element.family == "int":
        values = _integers(kind, drawn, pattern, rng, shared, low, high)
    elif element.family == "float":
        values = _floats(kind, drawn, pattern, rng, shared, low, high)
    else:
        values = np.empty(drawn, numpy_dtype(kind))
        part = f"float{element.bits // 2}"
        values.real, values.imag = (_floats(part, drawn, pattern, rng, shared, low, high) for _ in range(2))
    if count > LONG:
        values = _repeated(values, count)
    if pattern in ("rising", "falling") and element.family != "complex":
        values = values[np.argsort(values.astype(float) if element.family == "float" else values, kind="stable")]
        return values if pattern == "rising" else values[::-1]
    return values


def _repeated(period: Array, count: int) -> Array:
    """The least and greatest value stand at the far end alone, where a narrow index cannot reach them."""
    order = np.argsort(period.astype(float) if period.dtype.kind == "V" else period, kind="stable")
    ends = period[order[[0, -1]]]
    period[order[[0, -1]]] = period[order[[1, -2]]]
    return np.concatenate([np.resize(period, count - 2), ends])


def _runs(ends: Array, count: int, rng: np.random.Generator) -> Array:
    """One extreme throughout, or until the other takes over."""
    switch = count if rng.random() < 0.6 else rng.integers(0, count + 1)
    return np.asarray(ends[(np.arange(count) >= switch) ^ (rng.random() < 0.6) * 1])


def _sprinkled(base: Array, marks: Array, share: float, rng: np.random.Generator) -> Array:
    places = rng.permutation(len(base))[: max(1, round(len(base) * share))]
    base[places] = np.resize(rng.permutation(marks), len(places))
    return base


def _integers(
    kind: str, count: int, pattern: str, rng: np.random.Generator, shared: float, low: Any, high: Any
) -> Array:
    element, dtype = TYPES[kind], numpy_dtype(kind)
    low = element.low if low is None else max(int(low), element.low)
    high = element.high if high is None else min(int(high), element.high)

    def clipped(numbers: Any) -> Array:
        return np.array([min(max(number, low), high) for number in numbers], dtype)

    if pattern == "runs":
        return _runs(clipped([low, high]), count, rng)
    if pattern == "ties":
        start = min(max(-1, low), high) if element.bits > 16 or shared < 0.5 else low + int((high - low) * shared) - 2
        return rng.choice(clipped(range(start, start + 3)), count)
    if pattern == "neighbours":
        # Near an end of the range, where a float cannot tell neighbouring integers apart.
        start = (high if shared < 0.6 or low == 0 else low) * (50 + int(shared * 1000) % 50) // 100
        return clipped(start + int(step) for step in rng.permutation(count) - count // 2)
    if pattern == "wide":
        bits = rng.integers(1, max(abs(low), abs(high), 1).bit_length() + 1, count)
        signs = rng.choice([-1, 1] if low < 0 else [1], count)
        tails = rng.integers(0, 1 << 63, count)
        return clipped(int(s) * (1 << int(b) - 1 | int(t) >> 64 - int(b)) for b, s, t in zip(bits, signs, tails))
    # Wide types get moderate values here: `wide`, `neighbours` and `extremes` fill their upper bytes.
    reach = max(30_000, count)
    start = low if element.bits <= 16 else min(max(low, -reach), max(low, high - 2 * reach))
    span = (high if element.bits <= 16 else min(high, start + 2 * reach)) - start + 1
    rounds = [rng.choice(span, min(span, count), replace=False) for _ in range(-(-count // span))]
    values = np.array([start + step for steps in rounds for step in steps.tolist()][:count], dtype)
    if pattern in ("extremes", "specials") and count:
        edges = [(1 << bits) + step for bits in (7, 8, 15, 16, 24, 31, 32, 53, 63) for step in (-1, 0, 1)]
        inside = [number for edge in edges for number in (edge, -edge) if low < number < high][-6:]
        values = _sprinkled(values, clipped([low + 1, high - 1, 0, -1, 1, *inside]), 0.6, rng)
        return _sprinkled(values, clipped([low, high]), max(0.3, min(1, 2 / count)), rng)
    return values


def _floats(kind: str, count: int, pattern: str, rng: np.random.Generator, shared: float, low: Any, high: Any) -> Array:
    element, dtype = TYPES[kind], numpy_dtype(kind)
    least = element.low if low is None else max(float(low), element.low)
    most = element.high if high is None else min(float(high), element.high)
    # Without bounds, ordinary values span the range where activations bend.
    near_low = least if low is not None else min(-8.0, most - 16)
    near_high = most if high is not None else max(8.0, least + 16)
    if near_high - near_low > 1e4:
        near_low = min(max(least, -8.0), most - 16)
        near_high = near_low + 16
    values = rng.uniform(near_low, near_high, count)
    if pattern == "runs":
        values = _runs(np.array([near_low, near_high]), count, rng)
    elif pattern == "ties":
        values = rng.choice(np.array([-1.5, 0, 0.5, 2] if shared < 0.5 else [1, 2, 3]), count)
    elif pattern == "neighbours":
        centre = float(np.array(near_low + (near_high - near_low) * shared).astype(dtype))
        step = element.epsilon * 2.0 ** (np.frexp(centre)[1] - 1)
        values = centre + step * (rng.permutation(count) - count // 2)
    elif pattern == "wide":
        top = np.log2(min(max(-least, most), 2.0**60))
        bottom = np.log2(least) if least > 0 else max(min(-top, top - 20), np.log2(element.tiny))
        signs = rng.choice([-1, 1] if least < 0 < most else [np.sign(least + most)], count)
        values = signs * np.exp2(rng.uniform(bottom, top, count))
    elif pattern == "extremes" and count:
        marks = np.array([least, most, least, most, element.tiny, -element.tiny, 0, 1, -1])
        values = _sprinkled(values, marks, 0.6, rng)
    values = np.clip(values, least, most)
    if pattern == "specials" and count:
        tiny = element.tiny
        groups = [[np.nan], [np.inf, -np.inf], [0.0, -0.0], [tiny / 4, -tiny / 4, tiny * element.epsilon]]
        # Mostly one kind at a time: an op that leaves NaN undefined still meets the others.
        marks = np.concatenate(groups) if shared > 0.8 else np.array(groups[int(shared * 4.999)])
        marks = marks[~((marks < least) & (low is not None) | (marks > most) & (high is not None))]
        if len(marks):
            values = _sprinkled(values, marks, rng.choice([0.1, 0.3, 0.6]), rng)
    return np.asarray(values.astype(dtype))


def _booleans(count: int, pattern: str, rng: np.random.Generator) -> Array:
    if pattern in ("runs", "ties", "extremes") and count:
        # All alike, or all but one: what tells `any` from `all`.
        values = np.full(count, rng.random() < 0.5)
        values[rng.integers(count)] ^= pattern != "runs"
        return values
    return np.asarray(rng.permutation(np.arange(count) + rng.integers(2)) % 2 == 1)


def _strings(count: int, pattern: str, rng: np.random.Generator) -> Array:
    if pattern in ("ties", "runs", "neighbours"):
        words = [[b"ab", b"abc", b"abd", b""][index] for index in rng.integers(0, 4, count)]
    else:
        words = [b"%x" % number + b"-" * (number % 4) for number in rng.permutation(4 * count + 16)[:count].tolist()]
    values = np.array(words, dtype=object)
    if pattern in ("extremes", "specials", "wide") and count:
        odd = [b"", b"a\0b", "é€".encode(), b"\xff\xfe", b"long" * 70]
        return _sprinkled(values, np.array(odd, dtype=object), min(0.5, 5 / count), rng)
    return values
