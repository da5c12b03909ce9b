"""ADD_N."""

from ..numbers import sum_in_order
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("ADD_N")
def add_n(*terms: Tensor) -> Tensor:
    return elementwise(lambda first, *others: sum_in_order(others, first), terms[0], *terms)
