"""Finds outputs that a kernel did not write, by running it twice over different poison.

No byte equals both poisons, so a right answer that looks like one of them is never mistaken for it.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from opgold.spec.case import Case
from opgold.spec.tensor import Array, Tensor, unpack_strings

from ..judging.outcome import Outcome
from ..judging.verdict import BackendFailure

POISONS = (0x5A, 0xFF)
"""As floats, a huge number and a NaN: neither hides in a sum."""
MAX_FLAGS = 1 << 16


class Written(NamedTuple):
    """An output's shape as the kernel reports it, and its whole buffer."""

    shape: tuple[int, ...]
    data: bytes


def wrong(detail: str) -> BackendFailure:
    return BackendFailure(Outcome("wrong", detail))


def room(case: Case, output: Tensor) -> int:
    """The buffer's size. Strings get room for the longest input in each place, which says nothing of the answer."""
    if output.type != "STRING":
        return output.size * output.element.width
    strings = [text for t in case.inputs if t and t.type == "STRING" for text in unpack_strings(t.data or b"")]
    return 8 + output.size * (4 + max(map(len, strings), default=0))


def run_poisoned(case: Case, run: Callable[[int], Sequence[Written]]) -> list[Array]:
    """One call's outputs. `run` fills their buffers with the byte that it is given, and calls the kernel.

    A case of several calls runs each once, since a second run would move the program's state on.
    """
    first = run(POISONS[0])
    second = first if case.later_calls else run(POISONS[1])
    return [_settled(*runs) for runs in zip(case.outputs, first, second)]


def _settled(output: Tensor, first: Written, second: Written) -> Array:
    name, shape, strings = output.name, first.shape, output.type == "STRING"
    count = math.prod(shape)
    length = 4 * (count + 2) if strings else count * output.element.width
    if min(shape, default=0) < 0 or length > len(first.data) or math.prod(dim or 1 for dim in shape) >> 48:
        raise wrong(f"{name} has the shape {list(shape)}, expected {list(output.shape)}")
    if strings:
        end = int.from_bytes(first.data[length - 4 : length], "little")
        length = end if length <= end <= len(first.data) else length
    data = first.data[:length]
    if shape != second.shape or data != second.data[:length]:
        raise _unsteady(output, shape, data, second.data[:length])
    tensor = Tensor(name, output.type, shape, data=data)
    try:
        return tensor.view()
    except ValueError as error:
        raise wrong(f"{name} does not have the layout of {count} strings: {error}") from None


def _unsteady(output: Tensor, shape: tuple[int, ...], first: bytes, second: bytes) -> BackendFailure:
    untouched = (np.frombuffer(first, np.uint8) == POISONS[0]) & (np.frombuffer(second, np.uint8) == POISONS[1])
    if not untouched.any():
        return wrong(
            f"{output.name} differs between two runs: it may depend on its old contents, or on bytes outside an input"
        )
    if output.type == "STRING":
        return wrong(f"byte {untouched.argmax()} of {output.name} was never written")
    elements = untouched.reshape(-1, output.element.width).any(axis=1)
    index = list(map(int, np.unravel_index(elements.argmax(), shape)))
    detail = f"{output.name}{index} was never written ({elements.sum()} of {elements.size} elements)"
    flags = Tensor(output.name, "BOOL", shape, data=elements.tobytes()) if elements.size <= MAX_FLAGS else None
    return BackendFailure(Outcome("wrong", detail, unwritten=flags))
