"""The ops whose cases are programs: the closed schema of spec/programs/. docs/control.md explains each key."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from .case import GRAPH
from .closed import Closed
from .divergence_schema import KernelSet
from .errors import SpecError
from .expression import Expr, evaluate
from .loader import spec_files
from .schema import Attr
from .yaml_file import read_yaml

T = TypeVar("T")

RESOURCE = "RESOURCE"
"""The type of a handle to a variable or a table."""
_FOLDER = Path(__file__).parent / "programs"
_ASSIGNMENT = re.compile(r"((?:\w+, )*\w+) = (.*)", re.DOTALL)
_SIGNATURE = re.compile(r"(\w+)\(([\w, ]*)\)")


class Line:
    """`a, b = expression`, or an expression alone."""

    def __init__(self, written: object) -> None:
        found = _ASSIGNMENT.fullmatch(str(written))
        self.names: list[str] = found[1].split(", ") if found else []
        self.expr = Expr(found[2] if found else written)


class Names(Closed, kw_only=True):
    let: dict[str, Expr] = {}
    routines: dict[str, list[Line]] = {}
    """By signature. A routine's last line is its result."""


class Plan(Names, kw_only=True):
    """One kind of program."""

    why: str
    types: list[str]
    feeds: dict[str, Expr]
    main: list[Line]
    calls: Expr | None = None
    factors: dict[str, list[Any]] = {}
    cross: list[list[str]] = []
    only: Expr | None = None
    share: float = 1
    diverges: dict[str, Expr] = {}
    answer: Expr | None = None
    breaks: dict[str, dict[str, Expr]] = {}

    @property
    def levels(self) -> dict[str, dict[str, Any]]:
        """Of each factor, by the text that a recipe's traits have."""
        return {name: {str(level): level for level in own} for name, own in ({"T": self.types} | self.factors).items()}

    def chosen(self, traits: Mapping[str, str]) -> dict[str, Any]:
        return {factor: own[traits[factor]] for factor, own in self.levels.items()}

    def is_stored(self, traits: Mapping[str, str]) -> bool:
        """Whether `only` admits them, with the first level of any factor that they leave open."""
        plainest = {factor: next(iter(own)) for factor, own in self.levels.items()}
        return not self.only or bool(evaluate(self.only, self.chosen({**plainest, **traits}), {}))

    def divergences(self, traits: Mapping[str, str]) -> tuple[str, ...]:
        return tuple(name for name, when in self.diverges.items() if evaluate(when, self.chosen(traits), {}))


class Shared(Names, kw_only=True):
    programs: dict[str, Plan] = {}


class Departure(Closed):
    """Where TFLite is wrong."""

    why: str
    kernels: list[KernelSet]
    instead: list[str]
    """`crash`, `refusal`, or the name of a fault."""


class ProgramOp(Names, kw_only=True):
    op: str
    summary: str
    results: Expr
    programs: dict[str, Plan]
    use: list[str] = []
    """Shared programs."""
    options: str | None = None
    attrs: dict[str, Attr] = {}
    selects: bool = False
    """Its first operand only picks a subgraph."""
    rules: dict[str, str] = {}
    undefined: dict[str, str] = {}
    divergences: dict[str, Departure] = {}

    @property
    def types(self) -> list[str]:
        return list(dict.fromkeys(kind for plan in self.programs.values() for kind in plan.types))


@cache
def program_ops() -> dict[str, Path]:
    return dict(sorted((path.stem.upper(), path) for path in _FOLDER.glob("ops/*.yaml")))


def known_ops() -> list[str]:
    """All that `--op` can name."""
    return [*spec_files(), *program_ops(), GRAPH]


@cache
def load_program_op(op: str) -> ProgramOp:
    """With all that it takes from shared/."""
    definition, shared = _read(program_ops()[op], ProgramOp), _shared()
    if missing := [name for name in definition.use if name not in shared.programs]:
        raise SpecError(f"{program_ops()[op]}: use: there is no shared program {missing[0]}")
    definition.programs |= {name: shared.programs[name] for name in definition.use}
    definition.let, definition.routines = shared.let | definition.let, shared.routines | definition.routines
    for name, plan in definition.programs.items():
        unknown = [*plan.diverges.keys() - definition.divergences, *plan.breaks.keys() - definition.rules]
        unknown += (factor for group in plan.cross for factor in group if factor not in plan.levels)
        if unknown:
            raise SpecError(f"{program_ops()[op]}: programs.{name}: {unknown[0]} is not defined")
        if plan.diverges and not plan.answer:
            raise SpecError(f"{program_ops()[op]}: programs.{name}: a program that diverges needs a worked `answer`")
    return definition


@cache
def _shared() -> Shared:
    merged = Shared(let={}, routines={}, programs={})
    for path in sorted(_FOLDER.glob("shared/*.yaml")):
        part = _read(path, Shared)
        merged.let |= part.let
        merged.routines |= part.routines
        merged.programs |= part.programs
    return merged


def signature(written: str) -> tuple[str, list[str]]:
    """A routine's name and parameters."""
    if not (found := _SIGNATURE.fullmatch(written)):
        raise SpecError(f"{_FOLDER}: the routine {written!r} is not written as name(a, b)")
    return found[1], re.findall(r"\w+", found[2])


def _read(path: Path, schema: type[T]) -> T:
    try:
        loaded = msgspec.convert(read_yaml(path), schema, dec_hook=lambda kind, written: kind(written))
    except msgspec.ValidationError as error:
        raise SpecError(f"{path}: {error}") from None
    for key, expr in _expressions(loaded, ""):
        expr.where = f"{path}: {key[1:]}"
        expr.parse()
    return loaded


def _expressions(value: object, key: str) -> Iterator[tuple[str, Expr]]:
    if isinstance(value, Expr | Line):
        yield key, value.expr if isinstance(value, Line) else value
    elif isinstance(value, msgspec.Struct):
        yield from _expressions(msgspec.structs.asdict(value), key)
    elif isinstance(value, dict | list):
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _expressions(part, f"{key}.{name}")
