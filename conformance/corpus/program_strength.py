"""Which of its faults the goldens of an op that needs a program catch, and the few catchers that list each."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.goldens.reader import Entry

from ..faults.program_excuses import spoils
from ..faults.programs import ProgramFault, program_faults
from ..semantics.recipes import in_full
from .ordinary import MAX_RANK
from .strength import Score, Strength

_CATCHERS = 2


class _Stock:
    def __init__(self, goldens: Sequence[Golden]) -> None:
        self._goldens = [golden for golden in goldens if not golden.invalid]
        self._whole: dict[str, Golden] = {}

    def catchers(self, fault: ProgramFault, kind: str | None = None) -> Iterator[Golden]:
        """With a type, its ordinary cases. Those that list the fault are asked first."""
        for golden in sorted(self._goldens, key=lambda golden: (fault.name not in golden.catches, golden.tier)):
            if (not kind or _counts_for(golden, kind)) and self._catches(golden, fault):
                yield golden

    def _catches(self, golden: Golden, fault: ProgramFault) -> bool:
        if golden.id not in self._whole:
            self._whole[golden.id] = in_full(golden, single_rounding=False)
        return spoils(fault, self._whole[golden.id])


def _counts_for(golden: Golden, kind: str) -> bool:
    if not (golden.recipe and golden.recipe.ordinary and golden.wiring and golden.dtype == kind):
        return False
    return all(len(tensor.shape) <= MAX_RANK for graph in golden.wiring.graphs for tensor in graph.tensors)


def with_program_catches(op: str, goldens: Sequence[Golden]) -> list[Golden]:
    stock, listed = _Stock(goldens), {golden.id: dict[str, None]() for golden in goldens}
    for fault in program_faults(op):
        for kind in (None, *fault.types):
            for golden in islice(stock.catchers(fault, kind), 1 if kind else _CATCHERS):
                listed[golden.id][fault.name] = None
    return [replace(golden, catches=tuple(listed[golden.id])) for golden in goldens]


def measure_programs(entries: Sequence[Entry], kinds: Collection[str]) -> Strength:
    """Every catch is run."""
    op = entries[0].op
    stock, strength = _Stock([entry.load() for entry in entries]), Strength(op, len(entries), Score(), Score())
    for fault in program_faults(op):
        for kind in (None, *(kind for kind in fault.types if kind in kinds)):
            score, name = (strength.by_type, f"{fault.name} in {kind}") if kind else (strength.overall, fault.name)
            if catcher := next(stock.catchers(fault, kind), None):
                score.caught[name] = catcher.id
            else:
                score.survivors[name] = fault.mistake
    return strength
