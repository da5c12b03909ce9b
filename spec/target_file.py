"""Reads a target, naming the key of any mistake in it, and writes one."""

import re
import textwrap
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, get_args

import msgspec
import yaml

from .encoding import Encoding
from .errors import InputError, suggestion
from .loader import ROOT, load_spec, spec_files
from .program_ops import known_ops, program_ops
from .target import FORMAT, Limits, Range, Target, scope_of, spelt_scope
from .types import TYPES
from .yaml_file import read_yaml

_LISTS = ("ops", "types", "encodings", "constant", "given", "omitted")
_ENCODINGS = [name for name in get_args(Encoding) if name != "unknown"]


def named_targets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(ROOT.glob("targets/*.yaml"))}


def read_target(name: str) -> Target:
    """A file, or else one of those that are shipped."""
    path = Path(name) if Path(name).exists() else named_targets().get(name.lower())
    if not path:
        shipped = named_targets()
        raise InputError(f"there is no target {name}{suggestion(name, shipped) or '. Shipped: ' + ', '.join(shipped)}")
    written = read_yaml(path)
    try:
        if not isinstance(written, dict):
            raise InputError("a target is a mapping that starts with `format: 1`")
        written = _folded(written, "")
        if str(version := written.pop("format", None)) != str(FORMAT):
            raise InputError(f"format: {'it is missing' if version is None else version}; this opgold reads {FORMAT}")
        limits = written.pop("limits", {})
        if not isinstance(limits, dict):
            raise InputError("limits: expected a mapping from ops to their limits")
        own = {ops: _converted(entry, Limits, f"limits.{spelt_scope(ops)}.") for ops, entry in limits.items()}
        target: Target = msgspec.structs.replace(_converted(written, Target, ""), limits=own)
        _check(target)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return target


def _folded(value: Any, key: str) -> Any:
    """In lower case, without keys that were left empty, and with a lone name as a list of one."""
    if isinstance(value, dict):
        folded = {str(name).strip().lower(): item for name, item in value.items()}
        if len(folded) < len(value):
            raise InputError(f"{key or 'the file'} has a key twice")
        return {name: _folded(item, name) for name, item in folded.items() if item is not None}
    if isinstance(value, list):
        return [_folded(item, "") for item in value]
    if isinstance(value, str):
        return [value.strip().lower()] if key in _LISTS else value.strip().lower()
    return value


def _converted(written: Any, shape: Any, prefix: str) -> Any:
    for key in written if isinstance(written, dict) else ():
        _require(key, shape.__struct_fields__, f"{prefix}{key}", "a key")
    options = written.get("options") if isinstance(written, dict) else None
    for name, allowed in options.items() if isinstance(options, dict) else ():
        if isinstance(allowed, dict):
            _converted(allowed, Range, f"{prefix}options.{name}.")
    try:
        return msgspec.convert(written, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        key = re.sub(r"\[.*", "", place.rstrip("`"))
        raise InputError(f"{(prefix + key).rstrip('.')}: {cause}") from None


def _require(name: str, known: Collection[str], key: str, what: str) -> None:
    if name not in known:
        raise InputError(f"{key}: {name!r} is not {what}{suggestion(name, known) or ': ' + ', '.join(known)}")


def _matching(pattern: str, key: str, known: Iterable[str]) -> list[str]:
    known = list(known)
    if found := [op for op in known if fnmatchcase(op.lower(), pattern)]:
        return found
    raise InputError(f"{key}: no op matches {pattern.upper()}{suggestion(pattern, known)}")


def _check(target: Target) -> None:
    for pattern in target.ops:
        _matching(pattern, "ops", known_ops())
    _check_tensors(target, "")
    for scope, limits in target.limits.items():
        (pattern, kind), key = scope_of(scope), f"limits.{spelt_scope(scope)}"
        if kind:
            _require(kind, TYPES, key, "a type")
        ops = _matching(pattern, key, [*spec_files(), *program_ops()])
        _check_tensors(limits, f"{key}.")
        if limits.options or limits.names:
            _check_names(limits, ops, key)


def _check_tensors(limits: Target | Limits, prefix: str) -> None:
    for kind in limits.types or ():
        _require(kind, TYPES, f"{prefix}types", "a type")
    for encoding in limits.encodings or ():
        _require(encoding, _ENCODINGS, f"{prefix}encodings", "an encoding")


def _check_names(limits: Limits, ops: list[str], key: str) -> None:
    """Each must be that of at least one of the ops."""
    specs = [load_spec(op) for op in ops if op in spec_files()]
    inputs = dict.fromkeys(name for spec in specs for name in spec.inputs)
    attrs = {name: attr for spec in specs for name, attr in spec.attrs.items()}
    for listed in ("constant", "given", "omitted"):
        for name in getattr(limits, listed):
            _require(name, inputs, f"{key}.{listed}", "an input")
    for name in limits.max_shape:
        _require(name, [*inputs, *(name for spec in specs for name in spec.outputs)], f"{key}.max_shape", "an operand")
    for name, allowed in limits.options.items():
        _require(name, attrs, f"{key}.options", "an option")
        if isinstance(allowed, Range) and attrs[name].enum:
            raise InputError(f"{key}.options.{name}: it takes values of {attrs[name].enum}, not `min` and `max`")
        if isinstance(allowed, Range) and not (
            allowed.min is None or allowed.max is None or allowed.min <= allowed.max
        ):
            raise InputError(f"{key}.options.{name}: `min` is above `max`")
        values = allowed if isinstance(allowed, tuple) else [allowed]
        if enum := attrs[name].enum:
            for value in values:
                _require(str(value), _enum_values(enum), f"{key}.options.{name}", f"a value of {enum}")
        elif (any(isinstance(value, str) for value in values) and not attrs[name].region) or allowed == Range():
            raise InputError(f"{key}.options.{name}: expected a number, true or false, a list, or `min` and `max`")


def _enum_values(enum: str) -> list[str]:
    from ai_edge_litert import schema_py_generated

    return [name.lower() for name in vars(getattr(schema_py_generated, enum)) if not name.startswith("_")]


def target_text(target: Target) -> str:
    """As `read_target` reads it, with ops and the values of options in upper case, as TFLite writes them."""
    written = msgspec.json.decode(msgspec.json.encode(target))
    limits = written.pop("limits", {})
    written["ops"] = [op.upper() for op in target.ops]
    for options in (own.get("options", {}) for own in limits.values()):
        options.update({name: _in_upper_case(allowed) for name, allowed in options.items()})
    text = yaml.safe_dump({"format": FORMAT} | written, sort_keys=False, default_flow_style=None, width=100)
    for at, (op, own) in enumerate(limits.items()):
        line = yaml.safe_dump({spelt_scope(op): own}, sort_keys=False, default_flow_style=True, width=112).strip()[1:-1]
        text += ("" if at else "limits:\n") + textwrap.indent(line, "  ") + "\n"
    return text


def _in_upper_case(allowed: Any) -> Any:
    if isinstance(allowed, list):
        return [*map(_in_upper_case, allowed)]
    return allowed.upper() if isinstance(allowed, str) else allowed
