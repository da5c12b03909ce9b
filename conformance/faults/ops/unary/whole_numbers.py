"""Faults of CEIL, FLOOR and ROUND."""

import math
from collections.abc import Callable

from opgold.reference.numbers import f32, round_away
from opgold.reference.tensor import Tensor
from opgold.reference.unary.whole_numbers import to_whole

from ...fault import fault, unaffected


@fault("CEIL", "FLOOR", "ROUND", mistake="The fraction is dropped, as by a cast.", fix="Round as the op's name says.")
def truncates(x: Tensor) -> Tensor:
    return to_whole(math.trunc, x)


@fault("CEIL", mistake="The result is the floor plus one, for integers too.", fix="Leave integers as they are.")
def floor_plus_one(x: Tensor) -> Tensor:
    return to_whole(lambda value: math.floor(value) + 1, x)


@fault("FLOOR", mistake="Every negative is truncated and lowered by one.", fix="Lower it only if it had a fraction.")
def lowers_negative_integers(x: Tensor) -> Tensor:
    return to_whole(lambda value: math.trunc(value) - (value < 0), x)


@fault("CEIL", mistake="A half is added and the sum rounded to even.", fix="Round upwards; integers must stay.")
def rounds_half_above(x: Tensor) -> Tensor:
    return to_whole(lambda value: round(f32(value + 0.5)), x)


@fault("FLOOR", mistake="A half is subtracted and the rest rounded to even.", fix="Round down; integers must stay.")
def rounds_half_below(x: Tensor) -> Tensor:
    return to_whole(lambda value: round(f32(value - 0.5)), x)


@fault("ROUND", mistake="Halves go away from zero, as in C's round().", fix="Use nearbyint(): halves go to even.")
def halves_away_from_zero(x: Tensor) -> Tensor:
    return to_whole(round_away, x)


@fault("ROUND", mistake="Negative halves go up.", fix="Test the parity of the floor in a way that suits negatives.")
def negative_halves_up(x: Tensor) -> Tensor:
    return to_whole(lambda value: math.ceil(value) if value < 0 and value % 1 == 0.5 else round(value), x)


@fault(
    "ROUND",
    mistake="The result is floor(x + 0.5) with halves put right, but the sum itself is rounded.",
    fix="Compare x − floor(x), which is exact, with a half.",
)
def adds_a_half_in_float32(x: Tensor) -> Tensor:
    return to_whole(lambda value: round(value) if value % 1 == 0.5 else math.floor(f32(value + 0.5)), x)


@fault(
    "ROUND",
    mistake="1.5 × 2²³ is added and taken away again, which rounds properly only below 2²².",
    fix="Add 2²³ to the magnitude, and pass larger elements through.",
)
def magic_number_out_of_range(x: Tensor) -> Tensor:
    unaffected(x.type != "float32")
    return to_whole(lambda value: f32(f32(value + 1.5 * 2**23) - 1.5 * 2**23), x)


def _register_int32_detour(name: str, rounded: Callable[[float], int]) -> None:
    @fault(name, mistake="The result passes through a 32-bit integer.", fix="Pass elements from 2²³ upwards through.")
    def result_through_int32(x: Tensor) -> Tensor:
        return to_whole(lambda value: rounded(value) if abs(value) < 2**31 else 2**31, x)


_register_int32_detour("CEIL", math.ceil)
_register_int32_detour("FLOOR", math.floor)
_register_int32_detour("ROUND", round)
