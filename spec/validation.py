"""Checks a spec beyond its schema: every name, type and expression in it."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from .errors import SpecError, suggestion
from .expression import Expr, allowed_nodes
from .functions import CONSTANTS, all_functions
from .operand import OPERAND_FIELDS
from .schema import Spec
from .types import TYPES

_DRAW_NAMES = {"self", "i", "pattern", "style"}
_ATTRIBUTES = OPERAND_FIELDS | {"axis", "count", "index", "real", "imag"}
_EDITABLE = ("value", "shape", "type", "quant")
_NODES = allowed_nodes() | {ast.Starred}


def validate(spec: Spec, path: Path) -> None:
    def require(name: str, known: Iterable[str], key: str, what: str) -> None:
        if name not in known:
            raise SpecError(f"{path}: {key}: {name!r} is not {what}{suggestion(name, known)}")

    if spec.op != path.stem.upper():
        raise SpecError(f"{path}: op: {spec.op} belongs in a file named {spec.op.lower()}.yaml")
    variables = {name for signature in spec.types for name in signature}
    for dialect in ["tflite", *spec.dialects]:
        for signature in spec.signatures(dialect):
            for variable in variables:
                require(variable, signature, "types", "in every row")
                for kind in signature[variable]:
                    require(kind, TYPES, f"types.{variable}", "a type")
    for section, operands in (("inputs", spec.inputs), ("outputs", spec.outputs)):
        for name, operand in operands.items():
            require(operand.type, [*variables, *TYPES], f"{section}.{name}.type", "a type or type variable")
    for name, declared in spec.inputs.items():
        if declared.shape is None and declared.value is None:
            raise SpecError(f"{path}: inputs.{name}: needs a shape or a value")
    require(spec.data_name, spec.inputs, "data", "an input")
    attrs = {name: attr for dialect in ["tflite", *spec.dialects] for name, attr in spec.attrs_in(dialect).items()}
    for name, attr in attrs.items():
        if attr.default is None and attr.draw is None:
            raise SpecError(f"{path}: attrs.{name}: needs a default or a draw")
    if spec.attrs and not spec.options:
        raise SpecError(f"{path}: options: an op with attrs needs the name of its flatbuffer table")

    judged = [*variables, *spec.inputs, *spec.outputs, *attrs, *spec.let]
    for name in (names := [*judged, *spec.draw, *_DRAW_NAMES, *CONSTANTS]):
        if names.count(name) > 1:
            raise SpecError(f"{path}: the name {name!r} is taken twice")
    edits = [*attrs, *(f"{name}.{part}" for name in [*spec.inputs, *spec.outputs] for part in _EDITABLE), "when"]
    for dialect in ["tflite", *spec.dialects]:
        for name, rule in spec.rules_in(dialect).items():
            if not rule.breaks:
                raise SpecError(f"{path}: rules.{name}.breaks: needs a way to break the rule")
            for target in (target for edit in rule.breaks for target in edit):
                require(target, edits, f"rules.{name}.breaks", "an attr or a part of an operand")
    for name, aim in spec.aims.items():
        for target in aim:
            require(target, [*variables, *attrs, *spec.draw, "pattern", "style"], f"aims.{name}", "a drawn name")
    for name, example in spec.examples.items():
        key = f"examples.{name}"
        require(example.dialect, ["tflite", *spec.dialects], f"{key}.dialect", "a dialect")
        for section, given, known in (
            ("inputs", example.inputs, spec.inputs),
            ("attrs", example.attrs, spec.attrs_in(example.dialect)),
            ("types", example.types, variables),
            ("quant", example.quant, [*spec.inputs, *spec.outputs]),
            ("shapes", example.shapes, [*spec.inputs, *spec.outputs]),
        ):
            for entry in given:
                require(entry, known, f"{key}.{section}", "declared")
        for kind in example.types.values():
            require(kind, TYPES, f"{key}.types", "a type")
        if (example.outputs is None) == (example.breaks is None):
            raise SpecError(f"{path}: {key}: needs either outputs or breaks")
        if example.breaks:
            require(example.breaks, spec.rules_in(example.dialect), f"{key}.breaks", "a rule")
            valid = [other for other, candidate in spec.examples.items() if not candidate.breaks]
            require(example.control or "", valid, f"{key}.control", "a valid example")

    for steps, expr in _expressions(spec, ()):
        expr.where = f"{path}: {'.'.join(steps)}"
        expr.parse()
        if steps[0] == "aims" and isinstance(expr.tree, ast.Name):
            continue  # A pinned type, pattern or enum value may be written bare.
        if _is_drawn(steps):
            # The generators own the draw functions, and report an unknown one when they meet it.
            _check_expression(expr, {*names}, None)
        else:
            _check_expression(expr, {*judged, *CONSTANTS, "i"}, {*all_functions()})


def _expressions(node: object, steps: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Expr]]:
    if isinstance(node, Expr):
        yield steps, node
    elif isinstance(node, msgspec.Struct):
        for field, written in zip(node.__struct_fields__, node.__struct_encode_fields__):
            yield from _expressions(getattr(node, field), (*steps, written))
    elif isinstance(node, dict | list):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _expressions(child, (*steps, str(key)))


def _is_drawn(steps: tuple[str, ...]) -> bool:
    """Whether the expression makes a case. The others judge one, and see only its operands and attrs."""
    if steps[0] == "dialects":
        steps = steps[2:]
    if steps[0] == "rules":
        return steps[2] == "breaks"
    return steps[0] in ("draw", "attrs", "inputs", "aims") or (steps[0] == "outputs" and steps[2] == "quant")


def _check_expression(expr: Expr, names: set[str], functions: set[str] | None) -> None:
    nodes = [node for node in ast.walk(expr.tree) if isinstance(node, ast.expr)]
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = names | {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    for node in nodes:
        if type(node) not in _NODES:
            raise SpecError(f"{expr.where}: `{ast.unparse(node)}` is not part of the spec language")
        if isinstance(node, ast.Attribute) and node.attr not in _ATTRIBUTES:
            raise SpecError(f"{expr.where}: unknown field .{node.attr}{suggestion(node.attr, _ATTRIBUTES)}")
        if isinstance(node, ast.Name):
            what, known = ("function", functions) if id(node) in called else ("name", names)
            if known is not None and node.id not in known:
                raise SpecError(f"{expr.where}: unknown {what} {node.id!r}{suggestion(node.id, known)}")
