"""The functions with which a spec draws. Each module here adds its own with `@draw`."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

_DRAWS: dict[str, Callable[..., Any]] = {}


def draw(callee: F) -> F:
    """Makes it callable from specs, which leave out its first argument, the Drawing."""
    if callee.__name__ in _DRAWS:
        raise ValueError(f"the draw function {callee.__name__} is defined twice")
    _DRAWS[callee.__name__] = callee
    return callee


@cache
def all_draws() -> dict[str, Callable[..., Any]]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _DRAWS
