"""Spec expressions: a subset of Python, parsed once and evaluated by simpleeval."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import simpleeval

from .errors import SpecError
from .operand import OPERAND_FIELDS

MAX_SOURCE_LENGTH = 4000
MAX_STEPS = 5_000_000
"""Nodes that one evaluation may visit: a few passes over the longest stored tensor."""

simpleeval.MAX_COMPREHENSION_LENGTH = MAX_STEPS
simpleeval.MAX_STRING_LENGTH = 1 << 20


_NUMBERS = (int, float)


def _limited_on_lists(
    limited: Callable[[Any, Any], Any], plain: Callable[[Any, Any], Any]
) -> Callable[[Any, Any], Any]:
    """simpleeval takes whatever has a length for a list that might grow past its limit, a tensor's elements too."""

    def operation(a: Any, b: Any) -> Any:
        if (type(a) in _NUMBERS and type(b) in _NUMBERS) or hasattr(a, "__array__") or hasattr(b, "__array__"):
            return plain(a, b)
        return limited(a, b)

    return operation


_OPERATORS = simpleeval.DEFAULT_OPERATORS | {
    ast.Invert: operator.invert,
    ast.Add: _limited_on_lists(simpleeval.safe_add, operator.add),
    ast.Mult: _limited_on_lists(simpleeval.safe_mult, operator.mul),
}


class Rejected(Exception):
    """A draw that cannot be completed, such as an index into an empty axis."""


class ExpressionError(SpecError):
    """An expression raised. On an invalid case that is expected: a rule may rely on the rules before it."""


class Expr:
    """A YAML value as an expression: a string is source, a list is a list of expressions, the rest are literals."""

    def __init__(self, written: object) -> None:
        self.source = _source_of(written)
        self.where = ""
        """File and key, set by the loader."""
        self.tree: ast.expr

    def parse(self) -> None:
        if len(self.source) > MAX_SOURCE_LENGTH:
            raise SpecError(f"{self.where}: longer than the limit of {MAX_SOURCE_LENGTH} characters")
        try:
            self.tree = _tree_of(self.source)
        except (SyntaxError, RecursionError, MemoryError) as error:
            raise SpecError(f"{self.where}: cannot parse `{self.source}`: {getattr(error, 'msg', error)}") from None


@cache
def _tree_of(source: str) -> ast.expr:
    """Fragments put the same expressions into many specs."""
    return ast.parse(f"({source}\n)", mode="eval").body


def _source_of(written: object) -> str:
    if isinstance(written, str):
        return written.strip()
    if isinstance(written, list):
        return f"[{', '.join(map(_source_of, written))}]"
    if isinstance(written, dict):
        raise TypeError("Expected an expression, got a mapping: quote an expression that has `: ` or braces")
    return repr(written)


class _Evaluator(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    steps = 0

    def _eval(self, node: ast.AST) -> Any:
        # The base class also scans each result for modules, element by element. No name here can reach one.
        if type(node) is ast.Constant:
            return node.value
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise simpleeval.IterableTooLong(f"it costs more than the limit of {MAX_STEPS:,} steps")
        if type(node) is ast.Attribute and node.attr in OPERAND_FIELDS:
            return getattr(self._eval(node.value), node.attr)
        return self.nodes[type(node)](node)


_idle: list[_Evaluator] = []


def evaluate(expr: Expr, names: Mapping[str, Any], functions: Mapping[str, Callable[..., Any]]) -> Any:
    if isinstance(expr.tree, ast.Constant):
        return expr.tree.value
    # Names resolve lazily, so evaluations nest, and each needs an evaluator to itself.
    evaluator = _idle.pop() if _idle else _Evaluator(operators=_OPERATORS)
    evaluator.names, evaluator.functions, evaluator.steps = names, functions, 0
    try:
        return evaluator.eval(expr.source, expr.tree)
    except (SpecError, Rejected):
        raise
    except Exception as error:
        raise ExpressionError(f"{expr.where}: `{expr.source}` raised {type(error).__name__}: {error}") from error
    finally:
        _idle.append(evaluator)


def allowed_nodes() -> set[type[ast.AST]]:
    return set(_Evaluator().nodes) - {ast.Import, ast.Assign, ast.AugAssign}
