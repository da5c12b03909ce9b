"""How kernels get an activation's lookup table wrong."""

import math
from collections.abc import Callable

from opgold.reference.activations.elu import elu
from opgold.reference.activations.gelu import gelu
from opgold.reference.activations.hard_swish import hard_swish
from opgold.reference.activations.sigmoids import logistic, tanh
from opgold.reference.numbers import limits, saturate, wrap
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

_KERNELS: dict[str, Callable[..., Tensor]] = {
    "ELU": elu,
    "GELU": gelu,
    "HARD_SWISH": hard_swish,
    "LOGISTIC": logistic,
    "TANH": tanh,
}
_WITH_INT16 = ("GELU", "LOGISTIC", "TANH")


def _register(op: str) -> None:
    def right(x: Tensor, out: Tensor, options: dict[str, object]) -> Tensor:
        return call(_KERNELS[op], [x], options | {"out": out})[0]

    @fault(
        op,
        mistake="The int8 table is filled from −128 upwards, and indexed by the code's byte.",
        fix="Fill and index it in the same order.",
    )
    def table_halves_swapped(x: Tensor, *, out: Tensor, **options: object) -> Tensor:
        unaffected(x.type != "int8")
        return right(x.with_values(wrap(code + 128, "int8") for code in x.values), out, options)

    @fault(op, mistake="The loop that fills the table stops before the greatest code.", fix="Fill all 256 entries.")
    def last_entry_unfilled(x: Tensor, *, out: Tensor, **options: object) -> Tensor:
        unaffected(x.type not in ("int8", "uint8"))
        last = limits(x.type)[1]
        entries = right(x, out, options).values
        return out.like(x.shape, (0 if code == last else entry for code, entry in zip(x.values, entries)))

    @fault(op, mistake="The table's entries are rounded down.", fix="Round them to the nearest code.")
    def entries_truncated(x: Tensor, *, out: Tensor, **options: object) -> Tensor:
        unaffected(x.type not in ("int8", "uint8"))
        reals = Tensor("float32", x.shape, [(code - x.zero_point) * x.scale for code in x.values])
        steps = (math.floor(real / out.scale) for real in right(reals, reals, options).values)
        return out.like(x.shape, (saturate(out.zero_point + step, out.type) for step in steps))

    @fault(
        *([op] if op in _WITH_INT16 else []),
        mistake="The 16-bit table is read at the code's upper 9 bits alone.",
        fix="Interpolate between neighbouring entries.",
    )
    def table_not_interpolated(x: Tensor, *, out: Tensor, **options: object) -> Tensor:
        unaffected(x.type != "int16")
        return right(x.with_values(code & ~127 for code in x.values), out, options)


for _op in _KERNELS:
    _register(_op)
