"""Faults of SKIP_GRAM."""

import re
from typing import Any

from opgold.reference.tensor import Tensor
from opgold.reference.text.skip_gram import grams_of

from ...fault import fault, unaffected

OP = "SKIP_GRAM"


def _grams(words: list[bytes], attrs: dict[str, Any], **misread: Any) -> Tensor:
    return grams_of(
        words, **{name: attrs[name] for name in ("ngram_size", "max_skip_size", "include_all_ngrams")} | misread
    )


@fault(OP, mistake="Only a space ends a word.", fix="Split at tabs, line ends and form feeds too.")
def splits_at_spaces_only(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams([word for word in sentence.item.split(b" ") if word], attrs)


@fault(OP, mistake="Two separators in a row have an empty word between them.", fix="Skip all of them.")
def empty_words_kept(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams(re.split(rb"\s", sentence.item.strip()), attrs)


@fault(OP, mistake="The bytes 0x85 and 0xA0 end a word, as in Latin-1.", fix="Split at ASCII white space alone.")
def splits_within_utf8(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams(re.findall(rb"[^\s\x85\xa0]+", sentence.item), attrs)


@fault(OP, mistake="The sentence ends at a zero byte.", fix="Use the string's length.")
def ends_at_a_zero_byte(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams(sentence.item.partition(b"\0")[0].split(), attrs)


@fault(OP, mistake="A word counts only once a separator follows it.", fix="Keep what is left at the end.")
def last_word_lost(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams(re.findall(rb"(\S+)\s", sentence.item), attrs)


@fault(OP, mistake="The search for separators starts at the second byte.", fix="Start at the first.")
def first_byte_not_a_separator(sentence: Tensor, **attrs: Any) -> Tensor:
    """What then passes for a word is dropped for its first byte, unless it ends the sentence."""
    text = sentence.item
    unaffected(not text[:1].isspace())
    first, *rest = re.split(rb"\s", text[1:], maxsplit=1)
    return _grams(rest[0].split() if rest else [text[:1] + first], attrs)


@fault(OP, mistake="max_skip_size is taken for the distance between two words.", fix="Count the words between them.")
def one_skip_too_few(sentence: Tensor, **attrs: Any) -> Tensor:
    return _grams(sentence.item.split(), attrs, max_skip_size=max(attrs["max_skip_size"] - 1, 0))


@fault(OP, mistake="The grams come by their length.", fix="Put each after those that continue it.")
def shorter_grams_first(sentence: Tensor, **attrs: Any) -> Tensor:
    right = _grams(sentence.item.split(), attrs)
    return right.with_values(sorted(right.values, key=lambda gram: gram.count(b" ")))


@fault(OP, mistake="A gram that occurs twice is listed once.", fix="Keep them in a list.")
def repeats_dropped(sentence: Tensor, **attrs: Any) -> Tensor:
    right = _grams(sentence.item.split(), attrs)
    return right.like([len({*right.values})], dict.fromkeys(right.values))
