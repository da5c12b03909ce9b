"""Finds an op's function and calls it."""

import importlib
import importlib.util
import inspect
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from .tensor import Tensor

Kernel: TypeAlias = Callable[..., Tensor | Sequence[Tensor]]
K = TypeVar("K", bound=Kernel)

_KERNELS: dict[str, Kernel] = {}


def op(*names: str) -> Callable[[K], K]:
    """Registers a function as an op's definition.

    It takes the operands by position, and by keyword whichever it wants of the attrs, `out` (the first output's type
    and quantization), `outs` and `dialect`.
    """

    def register(kernel: K) -> K:
        _KERNELS.update(dict.fromkeys(names, kernel))
        return kernel

    return register


@cache
def import_modules(package: str) -> None:
    """A new family may have no folder yet."""
    found = importlib.util.find_spec(package)
    for module in pkgutil.iter_modules(found.submodule_search_locations) if found else ():
        importlib.import_module(f"{package}.{module.name}")


def kernel_of(name: str, family: str) -> Kernel | None:
    import_modules(f"{__package__}.{family}")
    return _KERNELS.get(name)


@cache
def _keywords(kernel: Kernel) -> list[str] | None:
    """None for a function that takes any."""
    parameters = inspect.signature(kernel).parameters.values()
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        return None
    return [parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]


def call(kernel: Kernel, operands: Sequence[Tensor | None], offered: Mapping[str, Any]) -> list[Tensor]:
    wanted = _keywords(kernel)
    result = kernel(*operands, **{name: value for name, value in offered.items() if wanted is None or name in wanted})
    return [result] if isinstance(result, Tensor) else list(result)
