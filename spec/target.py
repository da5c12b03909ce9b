"""What a backend says that it supports. docs/ci.md describes the file. Every name here is in lower case."""

from collections.abc import Container
from fnmatch import fnmatchcase
from typing import Annotated, TypeAlias

import msgspec

FORMAT = 1

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]
Value: TypeAlias = bool | int | float | str


class _Declared(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Range(_Declared, frozen=True):
    min: float | None = None
    max: float | None = None


class Limits(_Declared, frozen=True):
    """Those of one op, on top of the target's own."""

    types: tuple[str, ...] | None = None
    max_rank: Count | None = None
    encodings: tuple[str, ...] | None = None
    hybrid: bool = True
    max_shape: dict[str, tuple[Count | None, ...]] = {}
    """By operand, aligned at the last axis."""
    options: dict[str, Value | tuple[Value, ...] | Range] = {}
    constant: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()
    broadcasts: bool = True
    grouped: bool = True

    @property
    def names(self) -> tuple[str, ...]:
        """Of the operands that it speaks of."""
        return (*self.constant, *self.given, *self.omitted, *self.max_shape)


class Target(_Declared, frozen=True):
    ops: tuple[str, ...] = ("*",)
    types: tuple[str, ...] | None = None
    max_rank: Count | None = None
    encodings: tuple[str, ...] | None = None
    hybrid: bool = True
    ordinary: bool = False
    validates: bool = True
    resizes: bool = True
    matches_tflite: bool = False
    limits: dict[str, Limits] = {}

    @property
    def takes_invalid(self) -> bool:
        return self.validates and not self.ordinary

    def takes_op(self, op: str) -> bool:
        return any(fnmatchcase(op.lower(), pattern) for pattern in self.ops)

    def limits_of(self, op: str, types: Container[str]) -> list[Limits]:
        """Those that hold for a layer with these data types."""
        found = [Limits(self.types, self.max_rank, self.encodings, self.hybrid)]
        for key, limits in self.limits.items():
            pattern, kind = scope_of(key)
            if fnmatchcase(op.lower(), pattern) and (not kind or kind in types):
                found.append(limits)
        return found


def scope_of(key: str) -> tuple[str, str]:
    """The ops and the type, if any, of a key of `limits`, such as `conv_2d with int4`."""
    pattern, _, kind = " ".join(key.split()).partition(" with ")
    return pattern, kind


def spelt_scope(scope: str) -> str:
    pattern, kind = scope_of(scope)
    return f"{pattern.upper()} with {kind}" if kind else pattern.upper()
