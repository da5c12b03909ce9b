"""Whether a case of one op is valid. Generating, evaluating, cutting a model and the faults all ask here."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from opgold.spec.case import Case
from opgold.spec.encoding import Unknown
from opgold.spec.schema import Spec
from opgold.spec.scope import Scope, by_name
from opgold.spec.tensor import Tensor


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
    for operand, tensor in _unread_encodings(spec, case):
        what = tensor.storage.what if isinstance(tensor.storage, Unknown) else f"a {tensor.encoding} encoding"
        return Flaw("unmodelled", f"{case.op} has no spec for its {operand}, which has {what}")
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


def _unread_encodings(spec: Spec, case: Case) -> Iterator[tuple[str, Tensor]]:
    # An op that only moves codes need not read their scales.
    always = ("plain", "per_tensor", "per_channel") if spec.moves else ("plain", "per_tensor")
    for declared, given in ((spec.inputs, case.inputs), (spec.outputs, case.outputs)):
        for name, tensors in by_name(declared, given).items():
            yield from ((name, t) for t in tensors if t and t.encoding not in (*always, *declared[name].encodings))
