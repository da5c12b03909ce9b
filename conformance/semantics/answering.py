"""The reference as a careful backend: it checks a case against the spec before it computes."""

from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.expression import ExpressionError
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from .reference_bridge import run_reference


def answer(case: Case) -> list[Tensor]:
    if case.op not in spec_files():
        raise Refused(f"{case.op} has no spec")
    spec = load_spec(case.op)
    scope = Scope(spec, case)
    if not any(scope.has_signature(dialect) for dialect in (case.dialect, *spec.dialects)):
        types = ", ".join(f"{tensor.name} {tensor.kind}" for _, tensor in scope.typed)
        raise Refused(f"{case.op} has no spec for these types: {types}")
    try:
        if broken := next(iter(scope.broken_rules(case.dialect)), None) or scope.broken_precondition():
            raise Refused(f"{case.op} breaks the rule {broken}")
        undefined = scope.undefined()
    except ExpressionError as error:
        raise Refused(f"{case.op} has operands that its spec cannot judge: {error.__cause__}") from None
    try:
        return run_reference(case)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        if undefined:
            raise Refused(f"{case.op} is undefined here: {undefined}") from None
        raise
