"""Finds, merges and loads the op specs."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from .errors import InputError, SpecError, suggestion
from .expression import Expr
from .schema import Spec
from .sheets import Sheet, author, merged, op_sheets
from .sides import Steps
from .validation import validate

T = TypeVar("T")

ROOT = Path(__file__).parent


@cache
def spec_files() -> dict[str, Path]:
    return dict(sorted((path.stem.upper(), path) for path in ROOT.glob("ops/*/*.yaml")))


def family_of(op: str) -> str:
    return spec_files()[op].parent.name


@cache
def load_spec(op: str) -> Spec:
    validate(spec := declarations_of(op), _sheets_of(op))
    return spec


@cache
def declarations_of(op: str) -> Spec:
    """The spec without its expressions, which take most of the time to load, and which `load_spec` completes."""
    return _spec_from(_sheets_of(op))


@cache
def _sheets_of(op: str) -> list[Sheet]:
    if op not in spec_files():
        raise InputError(f"there is no spec for the op {op}{suggestion(op, spec_files())}")
    return op_sheets(spec_files()[op])


def read_spec(definition: Path) -> Spec:
    sheets = op_sheets(definition)
    validate(spec := _spec_from(sheets), sheets)
    return spec


def _spec_from(sheets: list[Sheet]) -> Spec:
    written = merged(sheets)
    try:
        spec = _converted(written, Spec)
    except msgspec.ValidationError as error:
        cause, steps = _located(str(error), written)
        unknown = tuple(re.findall(r"(?:unknown|required) field `(.*)`", cause))
        place = filter(None, [str(author(sheets, steps + unknown).path), ".".join(steps)])
        raise SpecError(": ".join([*place, cause])) from None
    for output in spec.outputs.values():
        if output.quantized_as and not output.quant:
            output.quant = Expr(f"{output.quantized_as}.quant")
    return spec


def _converted(written: Any, shape: type[T]) -> T:
    return msgspec.convert(written, shape, dec_hook=lambda _, value: Expr(value))


def _located(message: str, written: dict[str, Any]) -> tuple[str, Steps]:
    """The cause and its key. msgspec writes `[...]` for a mapping's key, so entries are converted one at a time."""
    cause, _, place = message.partition(" - at `$")
    steps = re.findall(r"\.\.\.|\w+", place)
    if steps[1:2] == ["..."]:
        shape = next(field.type for field in msgspec.structs.fields(Spec) if field.encode_name == steps[0])
        for name, entry in written[steps[0]].items():
            try:
                _converted({name: entry}, shape)
            except msgspec.ValidationError:
                steps[1] = str(name)
                break
    return cause, tuple(steps)
