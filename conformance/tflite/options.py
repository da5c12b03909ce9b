"""How a node's options are spelt in a flatbuffer."""

import re
from functools import cache
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from opgold.spec.errors import SpecError, suggestion
from opgold.spec.loader import declarations_of, spec_files
from opgold.spec.program import Node
from opgold.spec.program_ops import ProgramOp, load_program_op, program_ops
from opgold.spec.schema import Spec


@cache
def enum_names(enum: str) -> dict[int, str]:
    return {value: name for name, value in vars(getattr(schema, enum)).items() if not name.startswith("_")}


@cache
def _fields(table: str) -> dict[str, str]:
    """The generated class's fields, by their names in the schema."""
    if not hasattr(schema, f"{table}T"):
        tables = [*enum_names("BuiltinOptions").values(), *enum_names("BuiltinOptions2").values()]
        raise SpecError(f"options: TFLite has no table {table}{suggestion(table, tables)}")
    return {re.sub(r"[A-Z]", lambda found: f"_{found[0].lower()}", field): field for field in vars(_blank(table))}


def _blank(table: str) -> Any:
    return getattr(schema, f"{table}T")()


def sample_option(spec: Spec, name: str) -> Any:
    """Some value of the option's type."""
    written = [spec.attrs[name].default, *(example.attrs.get(name) for example in spec.examples.values())]
    known = next((value for value in written if value is not None), 0)
    if not spec.options or spec.attrs[name].region:
        return known
    options, field = _blank(spec.options), _fields(spec.options)[name]
    if isinstance(known, list):
        # The generated classes show a list's type only once it has been written.
        setattr(options, field, [1])
        builder = flatbuffers.Builder()
        builder.Finish(options.Pack(builder))
        options = options.InitFromPackedBuf(builder.Output())
    return known if getattr(options, field) is None else _plain(getattr(options, field))


def _definition(op: str) -> Spec | ProgramOp | None:
    return declarations_of(op) if op in spec_files() else load_program_op(op) if op in program_ops() else None


def table_of(node: Node) -> str | None:
    # The converter writes no empty option beside a shape operand, and runtimes that prefer the option read a scalar.
    if node.op == "RESHAPE" and len(node.inputs) > 1 and node.attrs == {"new_shape": []}:
        return None
    return spec.options if (spec := _definition(node.op)) else node.table


def encode_options(node: Node, table: str) -> Any:
    fields, options = _fields(table), _blank(table)
    declared = spec.attrs if (spec := _definition(node.op)) else None
    # A dialect's further options have no field.
    for name in node.attrs if declared is None else declared:
        value, enum = node.attrs[name], declared and declared[name].enum
        name = (declared and declared[name].region) or name
        if name not in fields:
            raise SpecError(f"{node.op}: attrs.{name}: {table} has no such field")
        if enum and value not in enum_names(enum).values():
            raise SpecError(f"{node.op}: attrs.{name}: {value!r} is not a value of {enum}")
        setattr(options, fields[name], getattr(getattr(schema, enum), value) if enum else value)
    return options


def decode_options(op: str, options: Any) -> tuple[dict[str, Any], str | None]:
    """The attrs, and the table where no spec names it. An option that the spec lacks is kept if it is set."""
    found = None if options is None else type(options).__name__.removesuffix("T")
    if not (spec := _definition(op)):
        return {
            name: _plain(getattr(options, field)) for name, field in (_fields(found) if found else {}).items()
        }, found
    if not (table := spec.options or found):
        return {}, None
    blank = _blank(table)
    # TFLite takes a table of another type for none.
    options = options if found == table else blank
    values = {name: _plain(getattr(options, field)) for name, field in _fields(table).items()}
    values |= {name: values.pop(attr.region) for name, attr in spec.attrs.items() if attr.region}
    attrs = {
        name: enum_names(attr.enum)[values[name]] if attr.enum else values[name] for name, attr in spec.attrs.items()
    }
    # A text that is left out reads as an empty list.
    attrs |= {name: "" for name, attr in spec.attrs.items() if attr.default == "" and not attrs[name]}
    others = (name for name, field in _fields(table).items() if values.get(name, 0) != _plain(getattr(blank, field)))
    return attrs | {name: values[name] for name in others if name not in attrs}, None


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return [] if value is None else np.asarray(value).tolist()
