"""Reads the `custom_ops` of a case file."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from opgold.spec.errors import InputError
from opgold.spec.functions.basic import f32
from opgold.spec.loader import load_spec, spec_files

from ..backends import function
from ..semantics.custom_ops import Allowance, CustomOp, raised_at
from ..tflite.custom import custom_op_name
from .written import Written

MAX_NAME_LENGTH = 56
"""With a prefix, it must fit in a case's id."""

_KEYS = ("name", "answer", "options", "tolerance")


def read_custom_ops(written: Written) -> list[CustomOp]:
    ops: dict[str, CustomOp] = {}
    for entry in written.entries():
        op = _custom_op(entry)
        if op.op in ops:
            raise entry.mistake(f"{ops[op.op].code} and {op.code} would both be {op.op} in a case")
        ops[op.op] = op
    return list(ops.values())


def _custom_op(entry: Written) -> CustomOp:
    fields = entry.fields(_KEYS)
    for key in ("name", "answer"):
        if key not in fields:
            raise entry.mistake(f"a custom op needs `{key}`")
    code = fields["name"].text().strip()
    if not 0 < len(code) <= MAX_NAME_LENGTH:
        raise fields["name"].mistake(f"a name has from 1 to {MAX_NAME_LENGTH} characters")
    if (name := custom_op_name(code)) in spec_files() and load_spec(name).custom == code:
        raise fields["name"].mistake(f"opgold defines {code} itself: ask for it as `op: {name}`")
    options = fields["options"].settings() if "options" in fields else {}
    bounds = fields["tolerance"].settings(Allowance._fields) if "tolerance" in fields else {}
    allowance = Allowance(**{key: _size(value) for key, value in bounds.items()})
    return CustomOp(code, _function(fields["answer"]), {k: _default(v) for k, v in options.items()}, allowance)


def _size(written: Written) -> float:
    if not 0 <= written.number() < math.inf:
        raise written.mistake(f"expected a finite number from 0 up, not {written.quoted()}")
    return written.number()


def _default(written: Written) -> Any:
    """It also gives the option's type, so here alone the spelling decides: 2, 2.0 and true all differ."""
    value = _as_spelt(written)
    if getattr(written.node, "style", None) and not isinstance(value, str):
        raise written.mistake(f"in quotes, {written.quoted()} may or may not be text: drop them, or default to a word")
    return value


def _as_spelt(written: Written) -> Any:
    if written.is_list:
        items = [_default(item) for item in written.items]
        if not all(type(item) in (int, float) for item in items):
            raise written.mistake("a list among the options holds numbers only")
        return [*map(float, items)] if any(isinstance(item, float) for item in items) else items
    word = written.text()
    if word.lower() in ("true", "false"):
        return written.flag()
    if re.fullmatch(r"[-+−]?(\d+|0x[\da-f]+)", word, re.IGNORECASE):
        return written.integer(-(1 << 63), (1 << 63) - 1)
    if re.fullmatch(r"[-+−]?[\d.,]*\d[\d.,]*", word):
        return f32(written.number())
    with suppress(InputError):
        return f32(written.number())
    return word


def _function(written: Written) -> Callable[..., Any]:
    place, _, name = written.text().strip().rpartition(":")
    if not (place and name):
        raise written.mistake(f"expected FILE.py:FUNCTION or MODULE:FUNCTION, not {written.quoted()}")
    source = written.path.parent / place if place.endswith(".py") else place
    try:
        found = function.start(f"{source}:{name}", {})
    except InputError as error:
        raise written.mistake(str(error)) from None
    except (Exception, SystemExit) as error:
        raise written.mistake(f"loading {place} {raised_at(error)}") from None
    if not callable(found):
        raise written.mistake(f"{name} is not a function")
    return found
