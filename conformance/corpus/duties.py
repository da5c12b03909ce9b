"""Sees to it that a stored case meets each duty, and lists the fault."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from ..faults.catalogue import catches
from ..faults.fault import Fault
from .bounded_layers import BoundedLayer
from .candidate import Candidate
from .stock import Stock
from .survey import Duty

_LISTED = 2
"""Recipes that list a fault, for each type."""
_TRIED = 16
"""Recipes that a fault is tried on, for each type: the smallest that it can reach."""


def list_on_recipes(stock: Stock, duties: Iterable[Duty]) -> None:
    recipes = [golden for golden in stock.goldens.values() if golden.recipe]
    # By type, so that the same few recipes stay made.
    for duty in sorted(duties, key=lambda duty: duty.kind or "~"):
        if lacking := _LISTED - sum(bool(golden.recipe) for golden in stock.listing(duty)):
            tried = islice(stock.eligible(duty, recipes), _TRIED)
            unlisted = (golden for golden in tried if duty.fault.name not in stock.goldens[golden.id].catches)
            for golden in islice((golden for golden in unlisted if stock.meets(duty, golden)), max(lacking, 0)):
                _list(stock, golden.id, duty)


def meet(stock: Stock, duties: Mapping[Duty, Candidate], in_full: Sequence[Fault]) -> None:
    """A stored case is better than a new one. Where there is none, the draw that made the fault due is kept."""
    names = {fault.name for fault in in_full}
    for duty, witness in duties.items():
        if _is_met(stock, duty):
            continue
        recipes = (golden for golden in list(stock.goldens.values()) if golden.recipe)
        recipe = witness.storable if isinstance(witness, BoundedLayer) else None
        # A further recipe is a smaller change than a whole line rewritten.
        whole = (
            []
            if recipe or duty.fault.name in names
            else [golden for golden in stock.goldens.values() if not golden.recipe]
        )
        tried = [*islice(stock.eligible(duty, recipes), _TRIED), *stock.eligible(duty, whole)]
        found = next((golden for golden in tried if stock.meets(duty, golden)), None)
        if not found:
            found = recipe or replace(
                witness.golden(), catches=tuple(f.name for f in in_full if catches(witness.judged, witness.case, f))
            )
            stock.goldens.setdefault(found.id, found)
        _list(stock, found.id, duty)


def _is_met(stock: Stock, duty: Duty) -> bool:
    """A case that no longer catches the fault stops listing it."""
    for golden in stock.listing(duty):
        if stock.meets(duty, golden):
            return True
        stock.goldens[golden.id] = replace(golden, catches=tuple(n for n in golden.catches if n != duty.fault.name))
    return False


def _list(stock: Stock, case: str, duty: Duty) -> None:
    golden = stock.goldens[case]
    stock.goldens[case] = replace(golden, catches=tuple(dict.fromkeys([*golden.catches, duty.fault.name])))
