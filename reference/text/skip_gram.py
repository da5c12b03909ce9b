"""SKIP_GRAM."""

from collections.abc import Iterator, Sequence

from ..registry import op
from ..tensor import Tensor


@op("SKIP_GRAM")
def skip_gram(sentence: Tensor, *, ngram_size: int, max_skip_size: int, include_all_ngrams: bool) -> Tensor:
    """Words end at ASCII white space."""
    return grams_of(sentence.item.split(), ngram_size, max_skip_size, include_all_ngrams)


def grams_of(words: Sequence[bytes], ngram_size: int, max_skip_size: int, include_all_ngrams: bool) -> Tensor:
    """In the order of their words' places, but a gram comes after those that continue it."""

    def starting_with(places: list[int]) -> Iterator[list[int]]:
        if len(places) < ngram_size:
            for following in range(places[-1] + 1, min(places[-1] + max_skip_size + 2, len(words))):
                yield from starting_with([*places, following])
        if len(places) == ngram_size or include_all_ngrams:
            yield places

    firsts = range(len(words) if len(words) >= ngram_size else 0)
    grams = [b" ".join(words[at] for at in places) for first in firsts for places in starting_with([first])]
    return Tensor("string", (len(grams),), grams)
