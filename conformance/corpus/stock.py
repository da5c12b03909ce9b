"""One op's goldens, searched for those that meet a duty."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from opgold.goldens.format import Golden
from opgold.spec.schema import Spec

from ..faults.catalogue import catches
from ..semantics.recipes import in_full
from .ordinary import stored_type
from .survey import Duty, worth_trying

_KEPT_IN_FULL = 32


class Stock:
    def __init__(self, spec: Spec, goldens: Iterable[Golden]) -> None:
        self.spec = spec
        self.goldens = {golden.id: golden for golden in sorted(goldens, key=lambda g: (_elements(g), g.id))}
        """Smallest first."""
        self._types: dict[str, str | None] = {}
        self._in_full = lru_cache(_KEPT_IN_FULL)(lambda case: in_full(self.goldens[case], single_rounding=False))

    def type_of(self, golden: Golden) -> str | None:
        if golden.id not in self._types:
            self._types[golden.id] = stored_type(self.spec, golden)
        return self._types[golden.id]

    def eligible(self, duty: Duty, goldens: Iterable[Golden]) -> Iterator[Golden]:
        """Those that count for the duty, and on which its fault is worth a try."""
        for golden in goldens:
            of_its_type = not duty.kind or self.type_of(golden) == duty.kind
            if of_its_type and (not golden.recipe or worth_trying(self.spec, duty.fault, golden.case())):
                yield golden

    def listing(self, duty: Duty) -> Iterator[Golden]:
        """Those that say they meet it."""
        return self.eligible(duty, [golden for golden in self.goldens.values() if duty.fault.name in golden.catches])

    def meets(self, duty: Duty, golden: Golden) -> bool:
        whole = self._in_full(golden.id) if golden.recipe else golden
        return catches(whole, whole.case(), duty.fault)


def _elements(golden: Golden) -> int:
    return sum(tensor.size for tensor in (*golden.inputs, *golden.outputs) if tensor)
