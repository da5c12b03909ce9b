"""The draft of an op whose cases are programs."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.origin import Origin

from .candidate import NotAskable
from .program_cases import recomputed_program
from .program_covering import further_programs, program_gaps
from .program_strength import with_program_catches

if TYPE_CHECKING:
    from .drafting import Draft


def _restored(draft: "Draft") -> list[Golden]:
    goldens = {}
    for stored in sorted(draft.stored.values(), key=lambda golden: golden.invalid is not None):
        try:
            if stored.invalid and stored.invalid.control not in goldens:
                raise NotAskable("its control is gone")
            goldens[stored.id] = replace(recomputed_program(stored), catches=stored.catches)
        except NotAskable as reason:
            draft.dropped[stored.id] = str(reason)
    return [*goldens.values()]


def recompute_programs(draft: "Draft") -> "Draft":
    draft.goldens = _restored(draft)
    # A model's layers, or what fuzz found, make no claim to cover the op.
    if {Origin.parse(golden.origin).kind for golden in draft.goldens} - {"layer", "fuzz"} or not draft.goldens:
        draft.gaps = [*program_gaps(draft.op, draft.goldens)]
    return draft


def extend_programs(draft: "Draft", seed: int, fresh: bool, revision: int) -> "Draft":
    stored = [] if fresh else _restored(draft)
    goldens = {golden.id: golden for golden in (*further_programs(draft.op, stored, seed, draft.gaps), *stored)}
    for golden in with_program_catches(draft.op, [*goldens.values()]):
        draft.add(golden, revision)
    return draft
