"""Faults of SIN and COS."""

import math
from collections.abc import Callable

from opgold.reference.tensor import Tensor

from ...fault import fault


def _on_finite(function: Callable[[float], float], x: Tensor) -> Tensor:
    return x.with_values(function(angle) if math.isfinite(angle) else math.nan for angle in x.values)


def _register(name: str, curve: Callable[[float], float], first_power: int) -> None:
    def series(angle: float, terms: int) -> float:
        powers = range(first_power, 2 * terms, 2)
        return sum((-1) ** (power // 2) * angle**power / math.factorial(power) for power in powers)

    @fault(name, mistake="The angle is reduced by at most one turn.", fix="Subtract the nearest multiple of 2π.")
    def reduced_by_one_turn(x: Tensor) -> Tensor:
        return _on_finite(lambda angle: series(angle - math.tau * ((angle > math.pi) - (angle < -math.pi)), 12), x)

    @fault(name, mistake="The angle is reduced with π written to six digits.", fix="Hold 2π in two floats.")
    def short_pi(x: Tensor) -> Tensor:
        return _on_finite(lambda angle: curve(math.remainder(angle, 2 * 3.14159)), x)

    @fault(name, mistake="The series is too short for angles near ±π.", fix="Fold to a quarter turn, or add terms.")
    def short_series(x: Tensor) -> Tensor:
        return _on_finite(lambda angle: series(math.remainder(angle, math.tau), 7), x)

    @fault(
        name,
        mistake="The angle is reduced by fmod(x + π, 2π) − π, which leaves negative angles below -π.",
        fix="Use a remainder that rounds to the nearest turn.",
    )
    def negative_angles_not_reduced(x: Tensor) -> Tensor:
        return _on_finite(lambda angle: series(math.fmod(angle + math.pi, math.tau) - math.pi, 12), x)


_register("SIN", math.sin, 1)
_register("COS", math.cos, 0)
