"""Checks a spec beyond its schema: every name, type and expression in it."""

import ast
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NoReturn

import msgspec

from .errors import SpecError, suggestion
from .example_schema import Example
from .expression import Expr, allowed_nodes
from .functions import CONSTANTS, all_functions
from .operand import OPERAND_FIELDS
from .schema import Spec
from .sheets import Sheet, author
from .types import TYPES

_DRAW_NAMES = {"self", "i", "pattern", "style", "calls", "earlier"}
_ATTRIBUTES = OPERAND_FIELDS | {"axis", "count", "index", "real", "imag"}
_EDITABLE = ("value", "shape", "type", "quant")
_NODES = allowed_nodes() | {ast.Starred}


def validate(spec: Spec, sheets: Sequence[Sheet]) -> None:
    checker = _Checker(spec, sheets)
    checker.check_sheets()
    checker.check_types()
    checker.check_operands()
    checker.check_names()
    checker.check_breaks_and_aims()
    checker.check_examples()
    checker.check_expressions()


class _Checker:
    def __init__(self, spec: Spec, sheets: Sequence[Sheet]) -> None:
        self.spec, self.sheets = spec, sheets
        self.definition, self.plan = (sheet for sheet in sheets if sheet.side and sheet.takes is None)
        self.dialects = ["tflite", *spec.dialects]
        self.variables = {name for signature in spec.types for name in signature}
        self.attrs = {name: attr for dialect in self.dialects for name, attr in spec.attrs_in(dialect).items()}
        self.judged = [*self.variables, *spec.inputs, *spec.outputs, *self.attrs, *spec.let]
        self.names = [*self.judged, *spec.draw, *_DRAW_NAMES, *CONSTANTS]

    def fail(self, key: str, cause: str, sheet: Sheet | None = None) -> NoReturn:
        raise SpecError(f"{(sheet or author(self.sheets, tuple(key.split('.')))).path}: {key}: {cause}")

    def require(self, name: str, known: Iterable[str], key: str, what: str) -> None:
        if name not in known:
            self.fail(key, f"{name!r} is not {what}{suggestion(name, known)}")

    def check_sheets(self) -> None:
        for sheet in self.sheets:
            for name in (sheet.written.get("let") or ()) if sheet.side == "plan" else ():
                if name in self.definition.declared:
                    self.fail(f"let.{name}", "the definition has this name, and a plan cannot change it", sheet)
            for name, meaning in (sheet.takes or {}).items():
                if name not in self.names:
                    user = self.plan if sheet.side == "plan" else self.definition
                    self.fail("use", f"{sheet.path.stem} takes {name!r}, which nothing gives: {meaning}", user)

    def check_types(self) -> None:
        for dialect in self.dialects:
            key = "types" if self.spec.signatures(dialect) is self.spec.types else f"dialects.{dialect}.types"
            for signature in self.spec.signatures(dialect):
                for variable in self.variables:
                    self.require(variable, signature, key, "in every row")
                    for kind in signature[variable]:
                        self.require(kind, TYPES, f"{key}.{variable}", "a type")
        for variable, allowed in self.spec.ordinary.types.items():
            key = f"ordinary.types.{variable}"
            self.require(variable, self.variables, key, "a type variable")
            forms = [prefix + kind for row in self.spec.types for kind in row[variable] for prefix in ("", "q")]
            for form in [] if allowed == "any" else allowed:
                self.require(form, forms, key, f"a type of {variable}")
        for kind in self.spec.ordinary.rescales:
            self.require(kind, TYPES, "ordinary.rescales", "a type")

    def check_operands(self) -> None:
        spec, types = self.spec, [*self.variables, *TYPES]
        for section, operands in (("inputs", spec.inputs), ("outputs", spec.outputs)):
            for name, operand in operands.items():
                self.require(operand.type, types, f"{section}.{name}.type", "a type or type variable")
        for name, declared in spec.inputs.items():
            if declared.shape is None and declared.value is None:
                self.fail(f"inputs.{name}", "needs a shape or a value", self.plan)
            if declared.optional != bool(declared.present):
                self.fail(f"inputs.{name}", "has `present` if and only if it is defined as optional", self.plan)
            if declared.variadic != bool(declared.count):
                self.fail(f"inputs.{name}", "has `count` if and only if it is defined as variadic", self.plan)
        for name, output in spec.outputs.items():
            if output.quantized_as:
                self.require(output.quantized_as, spec.inputs, f"outputs.{name}.quantized_as", "an input")
        self.require(spec.data_name, spec.inputs, "data", "an input")
        for name, attr in self.attrs.items():
            if attr.default is None and attr.draw is None:
                self.fail(f"attrs.{name}", "has no default, so it needs a draw", self.plan)
        if spec.attrs and not (spec.options or spec.custom):
            self.fail("options", "an op with attrs needs the name of its flatbuffer table")

    def check_names(self) -> None:
        if self.spec.op != self.definition.path.stem.upper():
            self.fail("op", f"{self.spec.op} belongs in a file named {self.spec.op.lower()}.yaml")
        for name, count in Counter(self.names).items():
            if count > 1:
                sections = ("draw", "let", "attrs", "outputs", "inputs")
                section = next((each for each in sections if name in getattr(self.spec, each)), "types")
                self.fail(f"{section}.{name}", f"the name {name!r} is taken twice")

    def check_breaks_and_aims(self) -> None:
        spec = self.spec
        parts = [f"{name}.{part}" for name in [*spec.inputs, *spec.outputs] for part in _EDITABLE]
        sections = {"rules": spec.rules} | {f"dialects.{name}.rules": own.rules for name, own in spec.dialects.items()}
        for section, rules in sections.items():
            for name, rule in rules.items():
                key = f"{section}.{name}.breaks"
                if not rule.breaks:
                    self.fail(key, "needs a way to break the rule", self.plan)
                for target in (target for edit in rule.breaks for target in edit):
                    self.require(target, [*self.attrs, *parts, "when"], key, "an attr or a part of an operand")
        drawn = [*self.variables, *self.attrs, *spec.draw, "pattern", "style", "calls"]
        for name, aim in spec.aims.items():
            for target in aim:
                self.require(target, drawn, f"aims.{name}.{target}", "a drawn name")

    def check_examples(self) -> None:
        for name, example in self.spec.examples.items():
            self.check_example(example, f"examples.{name}")
        for name, divergence in self.spec.divergences.items():
            if own := divergence.examples.get(self.spec.op):
                self.check_example(own, f"divergences.{name}.examples.{self.spec.op}")

    def check_example(self, example: Example, key: str) -> None:
        spec = self.spec
        self.require(example.dialect, self.dialects, f"{key}.dialect", "a dialect")
        for section, given, known in (
            ("inputs", example.inputs, spec.inputs),
            ("fed", example.fed, spec.inputs),
            ("storage", example.storage, spec.inputs),
            ("attrs", example.attrs, spec.attrs_in(example.dialect)),
            ("types", example.types, self.variables),
            ("quant", example.quant, [*spec.inputs, *spec.outputs]),
            ("shapes", example.shapes, [*spec.inputs, *spec.outputs]),
        ):
            for entry in given:
                self.require(entry, known, f"{key}.{section}", "declared")
        for kind in example.types.values():
            self.require(kind, TYPES, f"{key}.types", "a type")
        if (example.outputs is None) == (example.breaks is None):
            self.fail(key, "needs either outputs or breaks")
        if example.breaks:
            self.require(example.breaks, spec.rules_in(example.dialect), f"{key}.breaks", "a rule")
            valid = [other for other, candidate in spec.examples.items() if not candidate.breaks]
            self.require(example.control or "", valid, f"{key}.control", "a valid example")

    def check_expressions(self) -> None:
        drawn, judged, functions = {*self.names}, {*self.judged, *CONSTANTS, "i", "calls", "earlier"}, all_functions()
        for steps, expr in _expressions(self.spec, ()):
            sheet = author(self.sheets, steps)
            expr.where = f"{sheet.path}: {'.'.join(steps)}"
            expr.parse()
            if steps[0] == "aims" and isinstance(expr.tree, ast.Name):
                continue  # A pinned type, pattern or enum value may be written bare.
            # The generators own the draw functions, and report an unknown one when they meet it.
            read = _names_read(expr, drawn, None) if _is_drawn(steps) else _names_read(expr, judged, functions)
            if sheet.side:
                self.check_in_sight(expr, read, sheet)

    def check_in_sight(self, expr: Expr, read: set[str], sheet: Sheet) -> None:
        """A definition stands without its plan, and a fragment without its user. A plan sees its whole definition."""
        for name in sorted(read - sheet.declared - self.variables - _DRAW_NAMES - CONSTANTS.keys()):
            defined = name in self.definition.declared
            if sheet.side == "definition" and not defined:
                raise SpecError(f"{expr.where}: {name!r} is the plan's, and a definition cannot read it")
            if sheet.side == "definition" or not defined:
                raise SpecError(f"{expr.where}: the fragment neither gives {name!r} nor lists it under `takes`")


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
    if steps[-2:-1] == ("storage",):
        return True  # An example's, which reads `self`.
    if steps[0] == "outputs":
        return steps[2] in ("quant", "declared_shape")
    return steps[0] in ("draw", "attrs", "inputs", "aims", "calls")


def _names_read(expr: Expr, names: set[str], functions: Collection[str] | None) -> set[str]:
    """Raises on whatever the language or the spec does not have."""
    foreign, fields, called, read = _parts_of(expr.tree)
    for source in foreign:
        raise SpecError(f"{expr.where}: `{source}` is not part of the spec language")
    for field in sorted(fields - _ATTRIBUTES):
        raise SpecError(f"{expr.where}: unknown field .{field}{suggestion(field, _ATTRIBUTES)}")
    for what, used, known in (("function", called, functions), ("name", read, names)):
        for name in sorted(name for name in used if known is not None and name not in known):
            raise SpecError(f"{expr.where}: unknown {what} {name!r}{suggestion(name, known or ())}")
    return read


@cache
def _parts_of(tree: ast.expr) -> tuple[list[str], set[str], set[str], set[str]]:
    """What is not of the language, the fields, the functions, and the names that it does not bind itself."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.expr)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    local = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return (
        [ast.unparse(node) for node in nodes if type(node) not in _NODES],
        {node.attr for node in nodes if isinstance(node, ast.Attribute)},
        {node.id for node in names if node in called},
        {node.id for node in names if node not in called} - local,
    )
