"""ADD_N."""

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("ADD_N")
def add_n(*terms: Tensor) -> Tensor:
    return elementwise(lambda first, *others: sum(others, first), terms[0], *terms)
