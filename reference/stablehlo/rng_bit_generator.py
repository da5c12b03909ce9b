"""STABLEHLO_RNG_BIT_GENERATOR."""

from collections.abc import Callable

from ..counter_generators import philox, threefry
from ..numbers import wrap
from ..registry import op
from ..tensor import Tensor


def _following(counter: int) -> int:
    return (counter + 1) % 2**64


@op("STABLEHLO_RNG_BIT_GENERATOR")
def rng_bit_generator(
    initial_state: Tensor, following: Callable[[int], int] = _following, *, algorithm: str, outs: list[Tensor]
) -> list[Tensor]:
    """DEFAULT is Philox, whose counter has as its upper half the state's third number, or else the key."""
    (key, counter, *third), output = initial_state.values, outs[1]
    upper = (third or [key])[0] << 64
    width = 2 if output.type.endswith("64") else 1
    words: list[int] = []
    while len(words) < width * output.size:
        words += threefry(key, counter) if algorithm == "THREEFRY" else philox(key, upper | counter)
        counter = following(counter)
    values = words if width == 1 else [low | high << 32 for low, high in zip(words[::2], words[1::2])]
    return [
        initial_state.with_values([key, counter, *third]),
        output.with_values(wrap(value, output.type) for value in values[: output.size]),
    ]
