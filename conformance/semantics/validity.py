"""Whether a case of one op is valid. Generating, evaluating, cutting a model and the faults all ask here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from opgold.spec.encoding import RELEASED_ENCODINGS, Unknown
from opgold.spec.scope import Scope


class Flaw(NamedTuple):
    """opgold does not understand what is `unmodelled`. The last two kinds are valid, but no golden asks them."""

    kind: Literal["unmodelled", "types", "rule", "unchecked", "ambiguous", "past_limit"]
    message: str
    rules: tuple[str, ...] = ()
    """Those that it breaks."""


def flaw_of(scope: Scope, dialects: Sequence[str] | None = None) -> Flaw | None:
    """The first thing that stands against the case. It raises ExpressionError on operands that the spec cannot judge.

    One of `dialects` must take its types: by default its own, and with none given, types are not asked about.
    """
    spec, case = scope.spec, scope.case
    for _, tensor in scope.typed:
        if tensor.encoding not in RELEASED_ENCODINGS:
            what = tensor.storage.what if isinstance(tensor.storage, Unknown) else f"a {tensor.encoding} encoding"
            return Flaw("unmodelled", f"{case.op} has no spec for its {tensor.name}, which has {what}")
    if foreign := case.attrs.keys() - {
        name for dialect in (case.dialect, *spec.dialects) for name in spec.attrs_in(dialect)
    }:
        return Flaw("unmodelled", f"{case.op} has no spec for its option {min(foreign)}")
    asked = (case.dialect,) if dialects is None else dialects
    if asked and not any(map(scope.is_askable, asked)):
        types = ", ".join(f"{tensor.name} {tensor.kind}" for tensor in (*case.inputs, *case.outputs) if tensor)
        return Flaw("types", f"{case.op} has no spec for these types: {types}")
    if broken := scope.broken_rules(case.dialect):
        return Flaw("rule", f"{case.op} breaks the rule {' and '.join(broken)}", tuple(broken))
    if name := scope.broken_precondition():
        return Flaw("unchecked", f"{case.op} breaks the rule {name}")
    if name := scope.undefined():
        return Flaw(spec.undefined[name].kind, f"{case.op} is undefined here: {name}")
    return None
