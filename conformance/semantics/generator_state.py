"""Where a random op's generator stands when a call begins."""

from msgspec.structs import asdict

from opgold.spec.case import Case
from opgold.spec.loader import declarations_of, load_spec, spec_files
from opgold.spec.scope import Scope


class _Resumed(Case, frozen=True):
    blocks_drawn: int = 0


def is_random(op: str) -> bool:
    return op in spec_files() and declarations_of(op).random is not None


def blocks_drawn(case: Case) -> int:
    return case.blocks_drawn if isinstance(case, _Resumed) else 0


def resumed(case: Case, before: Case | None) -> Case:
    """One call of an op, going on from the call before it where the op is random."""
    if not (before and is_random(case.op)):
        return case
    spec = load_spec(case.op)
    assert spec.random
    start = blocks_drawn(before) + Scope(spec, before).value(spec.random.blocks)
    return _Resumed(**asdict(case) | {"blocks_drawn": start})
