"""The reference as a careful kernel: it checks a case of one op against the spec before it computes."""

from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.expression import ExpressionError
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.scope import Scope
from opgold.spec.tensor import Tensor

from .custom_ops import custom_op_named
from .reference_bridge import run_reference
from .validity import flaw_of


def answer(case: Case) -> list[Tensor]:
    """Where several answers would be right, or TFLite has a limit, it still gives the reference's."""
    if custom := custom_op_named(case.op):
        return custom.answer(case)
    if case.op not in spec_files():
        raise Refused(f"{case.op} has no spec")
    spec = load_spec(case.op)
    try:
        flaw = flaw_of(Scope(spec, case), (case.dialect, *spec.dialects))
    except ExpressionError as error:
        raise Refused(f"{case.op} has operands that its spec cannot judge: {error.__cause__}") from None
    if flaw and flaw.kind not in ("ambiguous", "past_limit"):
        raise Refused(flaw.message)
    try:
        return run_reference(case)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        if flaw:
            raise Refused(flaw.message) from None
        raise
