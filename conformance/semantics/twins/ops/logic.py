"""The comparisons, the logical ops, MAXIMUM and MINIMUM."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opgold.reference.logic.comparisons import RELATIONS

from ..dense import Dense
from ..registry import twin


def _related(relation: Callable[[Any, Any], Any], x: Dense, y: Dense, *, out: Dense) -> Dense:
    return out.holding(relation(*(t.centred() * t.scale if t.quant else t.array for t in (x, y))))


for _name, _relation in RELATIONS.items():
    twin(_name)(partial(_related, _relation))
twin("LOGICAL_AND")(partial(_related, np.logical_and))
twin("LOGICAL_OR")(partial(_related, np.logical_or))


@twin("LOGICAL_NOT")
def logical_not(x: Dense) -> Dense:
    return x.holding(np.logical_not(x.array))


@twin("MAXIMUM")
def maximum(x: Dense, y: Dense, *, out: Dense) -> Dense:
    """Of 0 and −0 the first wins, which `np.maximum` does not promise."""
    return out.holding(np.where(y.array > x.array, y.array, x.array))


@twin("MINIMUM")
def minimum(x: Dense, y: Dense, *, out: Dense) -> Dense:
    return out.holding(np.where(y.array < x.array, y.array, x.array))
