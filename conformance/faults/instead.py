"""What a divergence's `instead` may name, and what each name gives on a case."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from opgold.reference import tensor as plain
from opgold.reference.registry import Kernel, call, import_modules
from opgold.spec.case import Case
from opgold.spec.divergence_schema import Divergence
from opgold.spec.errors import Refused, SpecError, suggestion
from opgold.spec.schema import Spec
from opgold.spec.tensor import Array, Tensor

from ..judging.outcome import Verdict
from ..semantics.reference_bridge import run_kernel
from .catalogue import PLAYS_NO_PART, behaviour, possible_faults
from .fault import ARBITRARY, TFLITE_KERNELS, Crashes, Fault, Unaffected

ENDINGS: dict[str, Verdict] = {"crash": "crash", "refusal": "unsupported", "accepted": "accepted"}


class Output(NamedTuple):
    values: Array
    arbitrary: Array
    """One flag per element: its value is whatever the memory held."""


Deed: TypeAlias = Verdict | list[Output]
"""How a kernel ends without an answer, or what it returns."""


def check_names(spec: Spec) -> None:
    """Raises SpecError where an `instead` names nothing known. The specs cannot see the functions themselves."""
    for divergence in spec.divergences.values():
        for kernel_set in divergence.kernels:
            for name in divergence.ways(kernel_set):
                _resolve(spec, divergence, name)


def deeds(spec: Spec, divergence: Divergence, name: str, case: Case, right: list[Tensor] | None) -> Iterator[Deed]:
    """What that name gives, unless it plays no part in the case. An invalid case has no `right` answer."""
    way = _resolve(spec, divergence, name)
    if isinstance(way, str):
        yield way
    elif right is not None:
        # A function that trips over a case excuses nothing, and must not end a user's run.
        with suppress(*PLAYS_NO_PART):
            yield _deed(way, case, right)


def _resolve(spec: Spec, divergence: Divergence, name: str) -> Verdict | Kernel | Fault:
    import_modules(f"{__package__}.tflite")
    known: dict[str, Verdict | Kernel | Fault] = {**ENDINGS, **TFLITE_KERNELS[spec.op]}
    if name not in known:
        known |= {fault.name: fault for fault in possible_faults(spec)}
    if name not in known:
        raise SpecError(
            f"{spec.op}: divergences.{divergence.name}.instead: {name!r} is not one of {', '.join(ENDINGS)},"
            f" or a function marked @instead or @fault for this op{suggestion(name, known)}"
        )
    return known[name]


def _deed(way: Kernel | Fault, case: Case, right: list[Tensor]) -> Deed:
    try:
        if not isinstance(way, Fault):
            return _with_arbitrary_elements(way, case)
        outputs = behaviour(way, case, right)
    except Refused:
        return "unsupported"
    except Crashes:
        return "crash"
    if outputs is None:
        raise Unaffected
    return [Output(tensor.view(), np.zeros(tensor.shape, bool)) for tensor in outputs]


def _with_arbitrary_elements(kernel: Kernel, case: Case) -> list[Output]:
    flags: list[Array] = []

    def blanked(*operands: plain.Tensor | None, **offered: Any) -> list[plain.Tensor]:
        results = call(kernel, operands, offered)
        flags.extend(np.array([value is ARBITRARY for value in result.values], bool) for result in results)
        return [
            each.with_values(each.zero if value is ARBITRARY else value for value in each.values) for each in results
        ]

    outputs = run_kernel(blanked, case, wrap=True)
    return [Output(tensor.view(), flat.reshape(tensor.shape)) for tensor, flat in zip(outputs, flags)]
