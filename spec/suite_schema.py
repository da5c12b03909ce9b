"""The closed schema of spec/suites/*.yaml: layers as converters write them. docs/suites.md explains each key."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from .closed import Closed
from .errors import SpecError, suggestion
from .expression import Expr
from .loader import ROOT, load_spec
from .schema import Spec
from .yaml_file import read_yaml

Pins: TypeAlias = dict[str, Any]


class Table(Closed):
    columns: list[str]
    rows: list[list[Any]]


class Condition(Closed):
    when: Expr
    why: str


class LayerInput(Closed):
    shape: Expr | None = None
    fill: Expr | None = None
    value: Expr | None = None
    quant: Expr | None = None
    storage: Expr | None = None
    constant: Expr | None = None
    present: Expr | None = None
    count: Expr | None = None


class _Space(Closed):
    factors: dict[str, list[Any] | dict[str, Pins]] = {}
    tables: dict[str, Table] = {}
    draw: dict[str, Expr] = {}
    unless: list[Condition] = []


class _Suite(_Space, kw_only=True):
    why: str
    strength: int = 2
    cross: list[list[str]] = []
    ops: list[str] = []
    types: list[str] = []
    only: dict[str, list[Any]] = {}
    edge: bool = False


class _File(_Space):
    ops: list[str] = []
    use: list[str] = []
    extends: str | None = None
    attrs: dict[str, Expr] = {}
    inputs: dict[str, LayerInput] = {}
    outputs: dict[str, Expr] = {}
    stores_answer: Expr | None = None
    suites: dict[str, _Suite] = {}


@dataclass(frozen=True)
class Suite:
    """One op's space of layers, and which combinations in it must be stored."""

    name: str
    why: str
    spec: Spec
    factors: dict[str, dict[str, Pins]]
    """Each factor's levels by label, with the names that they set."""
    strength: int
    cross: list[list[str]]
    unless: list[Expr]
    draw: dict[str, Expr]
    attrs: dict[str, Expr]
    inputs: dict[str, LayerInput]
    outputs: dict[str, Expr]
    """Their quantization."""
    stores_answer: Expr | None
    edge: bool = False
    """Whether its layers may fall in the edge tier."""

    def pins(self, traits: dict[str, str]) -> Pins:
        return {name: value for factor, level in traits.items() for name, value in self.factors[factor][level].items()}


@cache
def suites_of(op: str) -> list[Suite]:
    return [
        _suite(op, name, file, own, path)
        for path in sorted(ROOT.glob("suites/*.yaml")) + sorted(ROOT.glob("suites/calls/*.yaml"))
        if op in (file := _read(path)).ops
        for name, own in file.suites.items()
        if op in (own.ops or file.ops)
    ]


@cache
def _read(path: Path) -> _File:
    try:
        file = msgspec.convert(read_yaml(path), _File, dec_hook=lambda _, value: Expr(value))
    except msgspec.ValidationError as error:
        raise SpecError(f"{path}: {error}") from None
    for key, expr in _expressions(file):
        expr.where = f"{path}: {key}"
        expr.parse()
    bases = [f"fragments/{name}" for name in reversed(file.use)] + ([file.extends] if file.extends else [])
    for name in bases:
        fragment = _read(ROOT / "suites" / f"{name}.yaml")
        shared = {key: getattr(fragment, key) | getattr(file, key) for key in ("attrs", "inputs", "outputs")}
        for operand, own in file.inputs.items():
            if operand in fragment.inputs and not (own.fill or own.value):
                shared["inputs"][operand] = replace(fragment.inputs[operand], constant=own.constant)
        stores_answer = file.stores_answer or fragment.stores_answer
        file = replace(file, **shared, **_overlaid(fragment, file), stores_answer=stores_answer)
    return file


def _expressions(file: _File) -> Iterator[tuple[str, Expr]]:
    for prefix, space in (("", file), *((f"suites.{name}.", own) for name, own in file.suites.items())):
        yield from ((f"{prefix}draw.{name}", expr) for name, expr in space.draw.items())
        yield from ((f"{prefix}unless", entry.when) for entry in space.unless)
    yield from ((f"attrs.{name}", expr) for name, expr in file.attrs.items())
    yield from ((f"outputs.{name}", expr) for name, expr in file.outputs.items())
    for name, operand in file.inputs.items():
        yield from ((f"inputs.{name}.{key}", expr) for key, expr in msgspec.structs.asdict(operand).items() if expr)
    yield from [("stores_answer", file.stores_answer)] if file.stores_answer else ()


def _levels(space: _Space) -> dict[str, dict[str, Pins]]:
    listed = {
        name: levels if isinstance(levels, dict) else {_label(level): {name: level} for level in levels}
        for name, levels in space.factors.items()
    }
    return listed | {
        name: {" ".join(map(_label, row)): dict(zip(table.columns, row, strict=True)) for row in table.rows}
        for name, table in space.tables.items()
    }


def _label(level: Any) -> str:
    return "x".join(map(_label, level)) or "none" if isinstance(level, list) else str(level)


def _overlaid(base: _Space, over: _Space) -> dict[str, Any]:
    """Whatever sets a name in `over` replaces the factor that set it in `base`."""
    own = _levels(over)
    taken = {*over.draw, *(name for levels in own.values() for pins in levels.values() for name in pins)}
    kept = {name: levels for name, levels in _levels(base).items() if name not in taken}
    return {"factors": kept | own, "tables": {}, "draw": base.draw | over.draw, "unless": base.unless + over.unless}


def _narrowed(
    factors: dict[str, dict[str, Pins]], only: dict[str, list[Any]], where: str
) -> dict[str, dict[str, Pins]]:
    narrowed = dict(factors)
    for factor, levels in only.items():
        if factor not in factors:
            raise SpecError(f"{where}: {factor} is no factor{suggestion(factor, factors)}")
        labels = [*map(_label, levels)]
        if unknown := [label for label in labels if label not in factors[factor]]:
            raise SpecError(f"{where}: {factor} has no level {unknown[0]}{suggestion(unknown[0], factors[factor])}")
        narrowed[factor] = {label: factors[factor][label] for label in labels}
    return narrowed


def _suite(op: str, name: str, file: _File, own: _Suite, path: Path) -> Suite:
    spec, space = load_spec(op), _overlaid(file, own)

    def has_types(pins: Pins) -> bool:
        data_type = pins.get(spec.inputs[spec.data_name].type)
        asked = not (own.types and data_type) or data_type in own.types
        return asked and any(all(pins[key] in row[key] for key in pins.keys() & row.keys()) for row in spec.types)

    factors = {
        factor: {label: pins for label, pins in levels.items() if has_types(pins)}
        for factor, levels in _narrowed(space["factors"], own.only, f"{path}: suites.{name}.only").items()
    }
    for factor in (factor for group in own.cross for factor in group):
        if factor not in factors:
            raise SpecError(f"{path}: suites.{name}.cross: {factor} is no factor{suggestion(factor, factors)}")
    if empty := [factor for factor, levels in factors.items() if not levels]:
        raise SpecError(f"{path}: suites.{name}: the factor {empty[0]} has no level that {op} takes")
    if missing := [key for key, operand in spec.inputs.items() if key not in file.inputs and not operand.optional]:
        raise SpecError(f"{path}: inputs: {op} needs {missing[0]}")
    unless = [entry.when for entry in space["unless"]]
    return Suite(
        name, own.why, spec, factors, own.strength, own.cross, unless, space["draw"], file.attrs, file.inputs,
        file.outputs, file.stores_answer, own.edge,
    )  # fmt: skip
