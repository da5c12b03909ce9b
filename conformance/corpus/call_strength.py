"""Which faults between calls the goldens owe a catch, and the cases that meet each."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from opgold.generators.sources import seeded
from opgold.goldens.format import Golden
from opgold.spec.case import GRAPH
from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import TYPES
from opgold.spec.loader import load_spec
from opgold.spec.nodes import state_operands
from opgold.spec.origin import Origin
from opgold.spec.suite_schema import suites_of

from ..faults.calls.catalogue import CALL_FAULTS, Calls
from ..faults.calls.turn import CallFault
from ..semantics.recipes import in_full
from .bounded_layers import typed_traits
from .ordinary import MAX_RANK, stored_type
from .suites import Layer

_TRIES = 12


class CallDuty(NamedTuple):
    """A fault that an ordinary case of that type must catch; without a type, any case."""

    fault: CallFault
    kind: str | None = None

    def __str__(self) -> str:
        return f"{self.fault.name} in ordinary {self.kind}" if self.kind else self.fault.name


class _Called:
    """Those of some goldens that have later calls, each made in full when it is first tried."""

    def __init__(self, goldens: Iterable[Golden]) -> None:
        self.goldens = {golden.id: golden for golden in sorted(goldens, key=lambda g: g.id) if golden.later_calls}
        self._kinds = {case: _ordinary_type(golden) for case, golden in self.goldens.items()}
        self._calls = cache(lambda case: Calls(in_full(self.goldens[case], single_rounding=False)))
        self._catches = cache(lambda case, fault: self._calls(case).catch(fault))

    def catcher(self, duty: CallDuty) -> Golden | None:
        """Every catch is run. A golden's own list of faults only says which case to try first."""
        eligible = [golden for golden in self.goldens.values() if duty.kind in (None, self._kinds[golden.id])]
        eligible.sort(key=lambda golden: duty.fault.name not in golden.catches)
        return next((golden for golden in eligible if self._catches(golden.id, duty.fault)), None)


def _ordinary_type(golden: Golden) -> str | None:
    if not golden.wiring:
        return stored_type(load_spec(golden.op), golden)
    rank = max(len(tensor.shape) for tensor in golden.wiring.graphs[0].tensors)
    return golden.dtype if golden.recipe and golden.recipe.ordinary and rank <= MAX_RANK else None


def _survey(op: str) -> Iterator[Golden]:
    """A layer of each story and type from the op's suites. An op with state has faults of its own for it."""
    for suite in (suite for suite in suites_of(op) if "later_calls" in suite.draw and not state_operands(op)):
        choose = seeded(op, "call survey", suite.name)
        typed = [traits for kind in TYPES if (traits := next(typed_traits(suite, kind), None))] or [{}]
        for traits, story in product(typed, suite.factors.get("story", [""])):
            for _ in range(_TRIES):
                with suppress(Rejected):
                    yield Layer(suite, traits | {"story": story}, choose, Origin("suite", suite.name)).recipe()
                    break


def _duties(op: str) -> dict[CallDuty, Golden | None]:
    """Each with a draw that meets it, if the op is one op. A program can have any fault, so all are due."""
    if op == GRAPH:
        kinds = ((fault, [None, *(fault.habitat.types if fault.habitat.ordinary else ())]) for fault in CALL_FAULTS)
        return {CallDuty(fault, kind): None for fault, own in kinds for kind in own}
    drawn, duties = _Called(_survey(op)), map(CallDuty._make, product(CALL_FAULTS, (*TYPES, None)))
    return {duty: witness for duty in duties if (witness := drawn.catcher(duty))}


def call_catchers(op: str, goldens: Iterable[Golden], kinds: Collection[str]) -> dict[CallDuty, Golden | None]:
    called = _Called(goldens)
    return {duty: called.catcher(duty) for duty in _duties(op) if not duty.kind or duty.kind in kinds}


def with_call_catches(op: str, goldens: Sequence[Golden]) -> list[Golden]:
    """A catcher lists each fault that is due. Where there is none, the draw that made it due is added."""
    called, listed = _Called(goldens), {golden.id: golden for golden in goldens}
    for duty, witness in sorted(_duties(op).items(), key=lambda item: not item[0].kind):
        if catcher := called.catcher(duty) or witness:
            catcher = listed.get(catcher.id, catcher)
            listed[catcher.id] = replace(catcher, catches=tuple(dict.fromkeys([*catcher.catches, duty.fault.name])))
            if catcher.id in called.goldens:
                called.goldens[catcher.id] = listed[catcher.id]
    return [*listed.values()]
