"""Finds an op's twin, and lets a twin hand a case back to the reference."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from opgold.reference.registry import Kernel, import_modules

K = TypeVar("K", bound=Kernel)


class Twin(NamedTuple):
    kernel: Kernel
    moves: bool
    """It copies elements, whatever their bits. No other twin is given a NaN, whose payload numpy might change."""


class Declined(Exception):
    """The twin cannot vouch for the reference's bits on this case."""


_TWINS: dict[str, Twin] = {}


def twin(*ops: str, moves: bool = False) -> Callable[[K], K]:
    """Registers a function that is called as the reference's is, with `Dense` tensors."""

    def register(kernel: K) -> K:
        _TWINS.update(dict.fromkeys(ops, Twin(kernel, moves)))
        return kernel

    return register


def all_twins() -> dict[str, Twin]:
    import_modules(f"{__package__}.ops")
    return _TWINS


def require(condition: object) -> None:
    if not condition:
        raise Declined
