"""Holds a case against its spec: types, rules, cover points and the rest, over operands and attrs alone."""

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from .case import Case
from .expression import Expr, ExpressionError, evaluate
from .functions import CONSTANTS, all_functions
from .operand import Operand
from .schema import Input, Output, Spec
from .tensor import Tensor

T = TypeVar("T")


def by_name(declared: Mapping[str, Input] | Mapping[str, Output], given: Sequence[T]) -> dict[str, list[T]]:
    """Positional operands under their names. One with a `count` takes whatever the others leave."""
    grouped, position = {}, 0
    for name, operand in declared.items():
        count = max(0, len(given) - len(declared) + 1) if operand.count else 1
        grouped[name] = list(given[position : position + count])
        position += count
    return grouped


def data_operand(spec: Spec, case: Case) -> Tensor:
    return next(tensor for tensor in by_name(spec.inputs, case.inputs)[spec.data_name] if tensor)


class Scope(dict[str, Any]):
    """The names that judge one case. Without an `answer`, outputs have only a type and a quantization."""

    def __init__(self, spec: Spec, case: Case, answer: Sequence[Tensor] | None = None) -> None:
        super().__init__(CONSTANTS)
        self.spec, self.case, self.answer = spec, case, answer
        self.update(dict.fromkeys(spec.types[0]))
        self.update({name: attr.default for dialect in spec.dialects.values() for name, attr in dialect.attrs.items()})
        self.update(case.attrs, calls=1 + len(case.later_calls), earlier=None)
        self.typed: list[tuple[str, Tensor]] = []
        for declared, given in ((spec.outputs, answer or case.outputs), (spec.inputs, case.inputs)):
            for name, tensors in by_name(declared, given).items():
                present = [tensor for tensor in tensors if tensor]
                operands = [Operand(tensor) for tensor in present]
                if declared is spec.outputs and answer is None:
                    for operand in operands:
                        del operand.shape, operand.rank, operand.size
                self[name] = operands if declared[name].count else next(iter(operands), None)
                self.typed += [(declared[name].type, tensor) for tensor in present]
                if present and declared[name].type in spec.types[0]:
                    self[declared[name].type] = present[0].kind

    def __missing__(self, name: str) -> Any:
        self[name] = self.value(self.spec.let[name])
        return self[name]

    def value(self, expr: Expr, **extra: Any) -> Any:
        return evaluate(expr, ChainMap(extra, self) if extra else self, all_functions())

    def holding(self, conditions: Mapping[str, Expr]) -> list[str]:
        return [name for name, condition in conditions.items() if self.value(condition)]

    def has_signature(self, dialect: str) -> bool:
        """Whether the dialect has the op for these types."""
        return any(
            all(
                tensor.kind == self.get(written, written) and (written not in row or tensor.kind in row[written])
                for written, tensor in self.typed
            )
            for row in self.spec.signatures(dialect)
        )

    def is_askable(self, dialect: str) -> bool:
        own = self.spec.dialects.get(dialect)
        return self.has_signature(dialect) and not (own and own.takes and not self.value(own.takes))

    def broken_rules(self, dialect: str) -> list[str]:
        broken: list[str] = []
        for name, rule in self.spec.rules_in(dialect).items():
            try:
                if not self.value(rule.holds):
                    broken.append(name)
            except ExpressionError:
                # A rule may rely on those before it: there is no dim to measure along a bad axis.
                if not broken:
                    raise
        return broken

    def broken_precondition(self) -> str | None:
        return next((name for name, entry in self.spec.unchecked.items() if not self.value(entry.holds)), None)

    def undefined(self) -> str | None:
        for name, entry in self.spec.undefined.items():
            try:
                if self.value(entry.when):
                    return name
            except ExpressionError:
                # It may read the outputs, and is asked again once they are known.
                if self.answer is not None:
                    raise
        return None

    def divergences(self) -> list[str]:
        found = []
        for name, divergence in self.spec.divergences.items():
            try:
                if self.value(divergence.when):
                    found.append(name)
            except ExpressionError:
                if not self.broken_rules(self.case.dialect):
                    raise
        return found

    def output_shapes(self) -> list[tuple[int, ...] | None]:
        """What the spec says, per output; None where it leaves the shape to the reference."""
        return [
            tuple(self.value(output.shape, i=index)) if output.shape else None
            for output in self.spec.outputs.values()
            for index in range(self.value(output.count) if output.count else 1)
        ]

    def version(self) -> int:
        return int(self.value(self.spec.version)) if self.spec.version else 1
