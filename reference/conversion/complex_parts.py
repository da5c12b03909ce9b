"""REAL and IMAG."""

from ..registry import op
from ..tensor import Tensor


@op("REAL")
def real(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [value.real for value in x.values])


@op("IMAG")
def imag(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [value.imag for value in x.values])
