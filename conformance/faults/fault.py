"""A fault: a small, named, wrong variant of the reference."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from opgold.reference.registry import Kernel
from opgold.spec.case import Case
from opgold.spec.tensor import Tensor

from ..semantics.reference_bridge import run_kernel

K = TypeVar("K", bound=Kernel)

Behaviour: TypeAlias = Callable[[Case, list[Tensor]], list[Tensor] | None]
"""From a case and its right outputs to what the faulty kernel returns; None where the fault plays no part."""


@dataclass(frozen=True)
class Fault:
    name: str
    mistake: str
    fix: str
    behaviour: Behaviour
    skips_rule: str | None = None
    """Set for a fault that shows on the invalid cases of that rule, and on no valid one."""
    generic: bool = True
    profile: str = "standard"
    """The loosest profile that is meant to catch it."""
    needs_large_tensor: bool = False
    reaches: Callable[[Case], bool] | None = None
    """Set for a narrow fault: whether it can play a part, told without the values of data or weights."""


def narrow_fault(name: str, mistake: str, fix: str, reaches: Callable[[Case], bool], behaviour: Behaviour) -> Fault:
    """One that few cases reach. Only some of its catchers list it, so a new one rewrites few lines."""
    return Fault(
        name, mistake, fix, lambda case, right: behaviour(case, right) if reaches(case) else None, reaches=reaches
    )


OWN_FAULTS: dict[str, list[Fault]] = defaultdict(list)


def fault(*ops: str, mistake: str, fix: str, profile: str = "standard", large: bool = False) -> Callable[[K], K]:
    """Registers a function, written like the op's reference function, as a fault of those ops under its own name.

    It may raise Refused, or call `unaffected()` on a case that it has nothing to do with.
    """

    def register(kernel: K) -> K:
        def behaviour(case: Case, right: list[Tensor]) -> list[Tensor]:
            return run_kernel(kernel, case, wrap=True)

        for name in ops:
            OWN_FAULTS[name].append(Fault(kernel.__name__, mistake, fix, behaviour, None, False, profile, large))
        return kernel

    return register


TFLITE_KERNELS: dict[str, dict[str, Kernel]] = defaultdict(dict)

ARBITRARY: Any = object()
"""In what an `@instead` function returns: an element that is never written, or is read from outside a tensor."""


def instead(*ops: str) -> Callable[[K], K]:
    """Registers a function, written like the op's reference function, for a divergence's `instead` to name.

    It may return ARBITRARY elements, raise Refused, and call `crashes()` or `unaffected()`. It sees valid cases only.
    """

    def register(kernel: K) -> K:
        for name in ops:
            TFLITE_KERNELS[name][kernel.__name__] = kernel
        return kernel

    return register


class Crashes(Exception):
    pass


def crashes(when: object = True) -> None:
    """Ends an `@instead` function on a case that kills TFLite's process."""
    if when:
        raise Crashes


class Unaffected(Exception):
    pass


def unaffected(when: object = True) -> None:
    """Ends a faulty function on a case where the fault plays no part: the right answer stands in."""
    if when:
        raise Unaffected
