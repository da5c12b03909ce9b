"""The lines of a baseline: `OP DIGEST...` names cases; `OP... where CONDITION...` and `OP... always` describe them."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from opgold.spec.errors import InputError

from .traits import Traits, Values, value_of

_OP = re.compile(r"[a-z0-9_]+")
_DIGEST = re.compile(r"[0-9a-f]{12}")
_CASE = re.compile(r"([a-z0-9_]+)-([0-9a-f]{12})")
_CONDITION = re.compile(r"([a-z0-9_.+-]+)(?:(!?=)([^!=<>|]+(?:\|[^!=<>|]+)*)|([<>])(-?\d{1,20}))")
_MAX_UNBROKEN = 40
"""Longer alternatives get spaces, at which YAML can break the line."""


class Condition(NamedTuple):
    key: str
    relation: Literal["=", "!=", "<", ">"]
    values: Values
    """The alternatives, or the one bound."""

    def holds(self, own: Values) -> bool:
        if self.relation in ("=", "!="):
            return any(value in self.values for value in own) == (self.relation == "=")
        bound, sign = int(self.values[0]), 1 if self.relation == ">" else -1
        return any(isinstance(value, int) and sign * (value - bound) > 0 for value in own)

    def __str__(self) -> str:
        values = "|".join(map(str, self.values))
        return f"{self.key}{self.relation}{values.replace('|', ' | ') if len(values) > _MAX_UNBROKEN else values}"


Pattern: TypeAlias = tuple[Condition, ...]


def matches(pattern: Pattern, traits: Traits) -> bool:
    return all(condition.holds(traits.of(condition.key)) for condition in pattern)


def op_of(case: str) -> str:
    return case.rpartition("-")[0]


def pattern_line(ops: Iterable[str], pattern: Pattern) -> str:
    return " ".join([*ops, "where" if pattern else "always", *map(str, pattern)])


def case_lines(cases: Iterable[str]) -> list[str]:
    digests: dict[str, list[str]] = {}
    for case in sorted(cases):
        digests.setdefault(op_of(case), []).append(case[-12:])
    return [" ".join([op, *own]) for op, own in digests.items()]


class Line(NamedTuple):
    cases: list[str]
    ops: list[str]
    pattern: Pattern


def parse_line(text: str) -> Line:
    words = re.sub(r" ?(!=|[=<>|]) ?", r"\1", " ".join(text.lower().replace(",", " ").split())).split()
    if words and all(map(_CASE.fullmatch, words)):
        return Line([f"{op_of(word).upper()}-{word[-12:]}" for word in words], [], ())
    # WHERE is an op too, so the keyword is the word before the first condition.
    end = next((at for at, word in enumerate(words) if re.search("[=<>]", word)), len(words)) - 1
    names, conditions = words[:end], words[end + 1 :]
    if names and words[end] == ("where" if conditions else "always") and all(map(_OP.fullmatch, names)):
        return Line([], [name.upper() for name in names], tuple(map(_condition, conditions)))
    if conditions or len(words) < 2 or not _OP.fullmatch(words[0]):
        raise InputError(f"{text!r} is not `OP DIGEST...`, `OP... where CONDITION...` or `OP... always`")
    if odd := next((word for word in words[1:] if not _DIGEST.fullmatch(word)), None):
        raise InputError(f"{odd!r} among the cases of {words[0].upper()} is not 12 hexadecimal digits")
    return Line([f"{words[0].upper()}-{digest}" for digest in words[1:]], [], ())


def _condition(word: str) -> Condition:
    if not (found := _CONDITION.fullmatch(word)):
        raise InputError(f"{word!r} is not a condition, such as dtype=int8|int16 or rank>4")
    if found[4]:
        return Condition(found[1], "<" if found[4] == "<" else ">", (int(found[5]),))
    return Condition(found[1], "=" if found[2] == "=" else "!=", tuple(map(value_of, found[3].split("|"))))
