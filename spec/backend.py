"""The two forms in which a backend takes a case."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from .case import Case
from .tensor import Array

Loaded: TypeAlias = Callable[[list[Array]], Sequence[Any]]
"""From a call's feeds to its outputs."""


class Loadable(Protocol):
    @property
    def load(self) -> Callable[[Case], Loaded]: ...


Run: TypeAlias = Loadable | Callable[[Case], Sequence[Any]]
"""A plain function is handed only cases of one call."""
