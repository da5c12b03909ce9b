"""Text to be split into words."""

from ..drawing import Drawing
from . import draw

_ODD_WORDS = ["voilà".encode(), "…Å".encode(), b"a\0b", b"it's", b"x,y.", b"\x1f\xff", b"Long" * 9]
_SEPARATORS = [b"  ", b"\t", b"\n", b"\r\n", b"\v", b"\f"]


@draw
def sentence_of(d: Drawing, count: int, odd: float) -> bytes:
    """So many words, some of them twice. About the share `odd` of words and separators is unusual."""
    rng = d.rng()

    def rarely(choices: list[bytes], otherwise: bytes) -> bytes:
        return choices[rng.integers(len(choices))] if rng.random() < odd else otherwise

    words = [rarely(_ODD_WORDS, b"%x" % (number * 7)) for number in rng.integers(0, 2 * count + 1, count)]
    ends = [rarely(_SEPARATORS, b" " * (at < count - 1)) for at in range(count)]
    return rarely([b" ", b"\n", b"  "], b"") + b"".join(word + end for word, end in zip(words, ends))
