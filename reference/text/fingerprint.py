"""FarmHash's Fingerprint64 (Geoff Pike, 2014), for four bytes or more. All arithmetic is modulo 2⁶⁴."""

import struct

_MASK = (1 << 64) - 1
_PRIMES = 0xC3A5C85C97CB3127, 0xB492B66FBE98F273, 0x9AE16A3B2F90404F

_Pair = tuple[int, int]


def fingerprint(data: bytes) -> int:
    size = len(data)
    if size > 64:
        return _by_blocks(data)
    factor = _PRIMES[2] + 2 * size

    def word(at: int, width: int = 8) -> int:
        """A negative offset counts from the end."""
        return int.from_bytes(data[at:][:width], "little")

    if size < 8:
        return _folded((size + 8 * word(0, 4), word(-4, 4)), factor)
    if size <= 16:
        head, tail = word(0) + _PRIMES[2], word(-8)
        return _folded((_turned(tail, 37) * factor + head, (_turned(head, 25) + tail) * factor), factor)
    head = word(0) * _PRIMES[1 if size <= 32 else 2]
    ends = _paired(head, word(8), word(-8) * factor, word(-16) * _PRIMES[2], _PRIMES[2])
    if size <= 32:
        return _folded(ends, factor)
    carried = (ends[0] + word(-32)) * factor, (_folded(ends, factor) + word(-24)) * factor
    return _folded(_paired(word(16) * factor, word(24), *carried, head), factor)


def _turned(number: int, places: int) -> int:
    """To the right."""
    number &= _MASK
    return number >> places | number << 64 - places & _MASK


def _smeared(number: int) -> int:
    return number & _MASK ^ (number & _MASK) >> 47


def _folded(pair: _Pair, factor: int) -> int:
    mixed = pair[0]
    for _ in range(2):
        mixed = _smeared((mixed ^ pair[1]) * factor)
    return mixed * factor & _MASK


def _paired(a: int, b: int, c: int, d: int, salt: int) -> _Pair:
    return _turned(a + b, 43) + _turned(c, 30) + d, a + _turned(b + salt, 18) + c


def _half_block(words: tuple[int, ...], first: int, second: int) -> _Pair:
    start, inner = first + words[0], first + sum(words[:3])
    return inner + words[3], start + _turned(second + start + words[3], 21) + _turned(inner, 44)


def _by_blocks(data: bytes) -> int:
    """Of 64 bytes each. The last ends with the data, so it may overlap the one before, and has factors of its own."""
    x, y = 81 * _PRIMES[2] + int.from_bytes(data[:8], "little"), 81 * _PRIMES[1] + 113
    z = _smeared(y * _PRIMES[2] + 113) * _PRIMES[2]
    low = high = (0, 0)
    last, factor, weight = len(data) - 64, _PRIMES[1], 1
    for start in (*range(0, last, 64), last):
        if start == last:
            factor, weight, rest = factor + 2 * (z & 0xFF), 9, high[0] + (len(data) - 1) % 64
            low, high = (low[0] + rest, low[1]), (low[0] + 2 * rest, high[1])
        words = struct.unpack_from("<8Q", data, start)
        x, y, z = (
            _turned(z + high[0], 33) * factor,
            _turned(y + low[1] + words[6], 42) * factor + low[0] * weight + words[5],
            _turned(x + y + low[0] + words[1], 37) * factor ^ high[1] * weight,
        )
        halves = _half_block(words[:4], low[1] * factor, z + high[0]), _half_block(words[4:], x + high[1], y + words[2])
        low, high = ((first & _MASK, second & _MASK) for first, second in halves)
    firsts, seconds = (_folded(pair, factor) for pair in zip(low, high))
    return _folded((firsts + _smeared(y) * _PRIMES[0] + z, seconds + x), factor)
