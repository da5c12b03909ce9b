"""The closed schema of spec/graphs/drawn/*.yaml, from which programs are drawn. docs/graphs.md describes it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec

from .closed import Closed
from .errors import SpecError
from .expression import Expr
from .yaml_file import read_yaml

T = TypeVar("T")
TYPES = ("float32", "int8")


class Step(Closed):
    """How any of `ops` is attached to a tensor `x` that exists. An option takes the `let` of its name."""

    kind: str
    ops: list[str]
    inputs: Expr
    let: dict[str, Expr] = {}
    when: Expr | None = None
    outputs: Expr | None = None
    """How many; one by default."""
    type: str | None = None
    """Of the outputs, where it is not that of `x`."""
    quant: Expr | None = None
    """Of the outputs, where it gives one. Otherwise they are quantized as a converter would."""
    only: dict[str, str] = {}
    """Ops that are drawn in one type only, as where a converter gives them no other."""


class Form(NamedTuple):
    step: str
    op: str
    kind: str

    def __str__(self) -> str:
        return f"{self.step}/{self.op}"


class Steps(Closed):
    steps: dict[str, Step]
    groups: dict[str, str]
    libm: list[str]
    """Ops in whose answer libm has a part."""
    regrid: str
    """The step that brings an operand onto the `grid` which its op needs."""

    def forms(self, selectors: str, dtype: str | None = None) -> list[Form]:
        """Each word is a group, a kind, a step or a step/OP."""
        every = [Form(name, op, step.kind) for name, step in self.steps.items() for op in step.ops]
        found: list[Form] = []
        for word in selectors.split():
            named = [form for form in every if word in (form.kind, form.step, str(form))]
            if not (named or word in self.groups):
                raise SpecError(f"spec/graphs/drawn: {word} is no group, kind or step")
            found += named or self.forms(self.groups[word])
        return [f for f in dict.fromkeys(found) if not dtype or self.steps[f.step].only.get(f.op, dtype) == dtype]


class Unless(Closed):
    when: Expr
    why: str


class Slot(Closed):
    """A node: any form that `step` selects, or the form and the `let` values of the node that it is `like`."""

    reads: Expr
    step: str = ""
    like: str | None = None
    anew: list[str] = []
    """What it does not take from the node that it is like."""
    set: dict[str, Expr] = {}


class Pattern(Closed):
    """Its outputs are `outputs`, and whatever no node reads."""

    why: str
    nodes: dict[str, Slot] = {}
    types: list[str] = msgspec.field(default_factory=lambda: [*TYPES])
    factors: dict[str, list[str | int]] = {}
    let: dict[str, Expr] = {}
    grows: Expr | None = None
    """How many further nodes are drawn onto any tensors."""
    outputs: Expr | None = None
    unused: Expr | None = None
    """Inputs and results that the model has, though nothing reads them."""
    cross: list[list[str]] = []
    unless: list[Unless] = []


class Chains(Closed):
    """Each producer feeds each consumer, through a tensor that nothing else sees, in each type."""

    why: str
    by: Literal["kind", "op"]
    producers: str
    consumers: str
    length: int
    unless: list[Unless] = []


def _expressions(value: object) -> Iterator[Expr]:
    if isinstance(value, Expr):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from _expressions([*msgspec.structs.astuple(value)])
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _expressions(part)


def _read(name: str, schema: type[T]) -> T:
    path = Path(__file__).parent / "graphs" / "drawn" / f"{name}.yaml"
    try:
        loaded = msgspec.convert(read_yaml(path), schema, dec_hook=lambda _, value: Expr(value))
    except msgspec.ValidationError as error:
        raise SpecError(f"{path}: {error}") from None
    for expr in _expressions(loaded):
        expr.where = str(path)
        expr.parse()
    return loaded


@cache
def load_steps() -> Steps:
    return _read("steps", Steps)


@cache
def load_patterns() -> dict[str, Pattern]:
    files = ("wirings", "rewrites", "ends", "calls", "blocks")
    return {name: pattern for file in files for name, pattern in _read(file, dict[str, Pattern]).items()}


@cache
def load_chains() -> dict[str, Chains]:
    return _read("chains", dict[str, Chains])
