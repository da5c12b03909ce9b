"""SELECT and SELECT_V2."""

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("SELECT")
def select(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """A condition of lower rank lines up with the first axis, not the last."""
    aligned = condition.like(condition.shape + (1,) * (x.rank - condition.rank), condition.values)
    return select_v2(aligned, x, y)


@op("SELECT_V2")
def select_v2(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return elementwise(lambda holds, if_true, if_false: if_true if holds else if_false, x, condition, x, y)
