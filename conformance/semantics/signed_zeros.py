"""A negative zero that a user's model happens to compute. docs/models.md says why its sign is not judged."""

from msgspec.structs import replace

from opgold.goldens.format import Bound, Golden, Tolerance
from opgold.spec.operand import Operand
from opgold.spec.tensor import Tensor

_SAME_NUMBER = Bound()


def _bounded(outputs: tuple[Tensor, ...], tolerances: tuple[Tolerance, ...]) -> tuple[Tolerance, ...]:
    signed = [Operand(tensor).has_negative_zero for tensor in outputs]
    if not any(signed):
        return tolerances
    return tuple(
        replace(own, standard=own.standard or _SAME_NUMBER, fp16=own.fp16 or _SAME_NUMBER) if has_one else own
        for own, has_one in zip(tolerances or [Tolerance()] * len(outputs), signed)
    )


def with_unsigned_zeros(golden: Golden) -> Golden:
    """An output with a negative zero must have the same numbers, where it had to have the same bits."""
    later = tuple(replace(call, tolerances=_bounded(call.outputs, call.tolerances)) for call in golden.later_calls)
    return replace(golden, tolerances=_bounded(golden.outputs, golden.tolerances), later_calls=later)
