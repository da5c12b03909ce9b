"""Finds, merges and loads the op specs."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from .errors import InputError, SpecError, suggestion
from .expression import Expr
from .schema import Spec
from .validation import validate
from .yaml_file import read_yaml

ROOT = Path(__file__).parent


@cache
def spec_files() -> dict[str, Path]:
    return dict(sorted((path.stem.upper(), path) for path in ROOT.glob("ops/*/*.yaml")))


def family_of(op: str) -> str:
    return spec_files()[op].parent.name


@cache
def load_spec(op: str) -> Spec:
    if op not in spec_files():
        raise InputError(f"there is no spec for the op {op}{suggestion(op, spec_files())}")
    return read_spec(spec_files()[op])


def read_spec(path: Path) -> Spec:
    written = _with_fragments(path, [])
    written["divergences"] = {
        entry["name"]: entry for entry in _divergences(path.parent.name) if written.get("op") in entry["ops"]
    }
    try:
        spec = msgspec.convert(written, Spec, dec_hook=lambda _, value: Expr(value))
    except msgspec.ValidationError as error:
        raise SpecError(f"{path}: {_with_keys(str(error), written)}") from None
    validate(spec, path)
    return spec


@cache
def _divergences(family: str) -> list[dict[str, Any]]:
    path = ROOT / "divergences" / f"{family}.yaml"
    return read_yaml(path) if path.exists() else []


def _with_fragments(path: Path, including: list[Path]) -> dict[str, Any]:
    own = read_yaml(path)
    if not isinstance(own, dict):
        raise SpecError(f"{path}: a spec is a mapping that starts with `op:`")
    used = own.pop("use", [])
    if not isinstance(used, list):
        raise SpecError(f"{path}: use: expected a list of fragment names")
    merged: dict[str, Any] = {}
    for name in used:
        fragment = ROOT / "fragments" / f"{name}.yaml"
        if not fragment.is_file():
            known = (file.stem for file in ROOT.glob("fragments/*.yaml"))
            raise SpecError(f"{path}: use: there is no fragment {name}{suggestion(str(name), known)}")
        if fragment in including:
            raise SpecError(f"{path}: use: the fragment {name} uses itself")
        merged = _merge(merged, _with_fragments(fragment, [*including, fragment]))
    return _merge(merged, own)


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge by key, null removes an inherited key, and anything else replaces it."""
    merged = dict(base)
    for key, value in over.items():
        if value is None and key in base:
            del merged[key]
        elif isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = _merge(base[key], value)
        else:
            merged[key] = value
    return merged


def _with_keys(message: str, written: dict[str, Any]) -> str:
    """msgspec writes `[...]` for a mapping's key. Finds the key by converting the entries one at a time."""
    cause, _, place = message.partition(" - at ")
    key = place.strip("`").removeprefix("$.")
    if found := re.match(r"(\w+)\[\.\.\.\]", key):
        section = found[1]
        shape = next(field.type for field in msgspec.structs.fields(Spec) if field.encode_name == section)
        for name, entry in written[section].items():
            try:
                msgspec.convert({name: entry}, shape, dec_hook=lambda _, value: Expr(value))
            except msgspec.ValidationError:
                key = key.replace("[...]", f".{name}", 1)
                break
    return f"{key}: {cause}" if key else cause
