"""Philox and Threefry, from Salmon et al., "Parallel random numbers: as easy as 1, 2, 3" (SC 2011).

Each maps a key and a counter to a block of 32-bit words. A wider number holds its words lowest first.
"""

WORD = (1 << 32) - 1


def words_of(number: int, count: int) -> list[int]:
    return [number >> 32 * at & WORD for at in range(count)]


def philox(key: int, counter: int, rounds: int = 10) -> list[int]:
    """Philox 4×32: a key of 64 bits and a counter of 128."""
    (key_0, key_1), (a, b, c, d) = words_of(key, 2), words_of(counter, 4)
    for _ in range(rounds):
        left, right = a * 0xD2511F53, c * 0xCD9E8D57
        a, b, c, d = right >> 32 ^ b ^ key_0, right & WORD, left >> 32 ^ d ^ key_1, left & WORD
        key_0, key_1 = key_0 + 0x9E3779B9 & WORD, key_1 + 0xBB67AE85 & WORD
    return [a, b, c, d]


def threefry(key: int, counter: int, rounds: int = 20) -> list[int]:
    """Threefry 2×32: a key and a counter of 64 bits. A part of the key is added after each fourth round."""
    keys = words_of(key, 2)
    keys.append(keys[0] ^ keys[1] ^ 0x1BD11BDA)
    a, b = (word + part & WORD for word, part in zip(words_of(counter, 2), keys))
    for done in range(1, rounds + 1):
        turn = (13, 15, 26, 6, 17, 29, 16, 24)[(done - 1) % 8]
        a = a + b & WORD
        b = (b << turn & WORD | b >> 32 - turn) ^ a
        if done % 4 == 0:
            added = done // 4
            a, b = a + keys[added % 3] & WORD, b + keys[(added + 1) % 3] + added & WORD
    return [a, b]
