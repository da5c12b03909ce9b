"""LOCAL_RESPONSE_NORMALIZATION."""

from ..numbers import sum_in_order
from ..registry import op
from ..rows import by_rows
from ..tensor import Tensor


def normalize(row: list[float], before: int, after: int, bias: float, alpha: float, beta: float) -> list[float]:
    """The window of a channel holds that many channels before and after it, where the row has them."""
    squares = [value * value for value in row]
    return [
        value * (bias + alpha * sum_in_order(squares[max(channel - before, 0) : channel + after + 1])) ** -beta
        for channel, value in enumerate(row)
    ]


@op("LOCAL_RESPONSE_NORMALIZATION")
def local_response_normalization(x: Tensor, *, radius: int, bias: float, alpha: float, beta: float) -> Tensor:
    """x / (bias + alpha × the sum of x² over the channels within `radius`) ^ beta"""
    return by_rows(lambda row: normalize(row, radius, radius, bias, alpha, beta), x, x)
