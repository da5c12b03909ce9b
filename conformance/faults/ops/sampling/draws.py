"""Faults of the random ops. Those under `exact` give a right distribution, and other numbers than TFLite's."""

import math
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import Any

from opgold.reference.counter_generators import philox
from opgold.reference.registry import call, kernel_of
from opgold.reference.sampling.draws import filled, fine_uniforms, normals, sampled, uniforms, weights_of, words
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

UNIFORM, NORMAL, MULTINOMIAL = "RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL", "MULTINOMIAL"


def _words(attrs: dict[str, Any]) -> Iterator[int]:
    return words(attrs["seed"], attrs["seed2"], attrs["blocks_drawn"])


def _add_misreadings(name: str) -> None:
    def answer(operands: tuple[Tensor, ...], attrs: dict[str, Any], **misread: int) -> list[Tensor]:
        kernel = kernel_of(name, "sampling")
        assert kernel
        return call(kernel, operands, attrs | misread)

    @fault(name, mistake="Each call seeds the generator anew, or the op is folded.", fix="Keep it from call to call.")
    def generator_restarts(*operands: Tensor, **attrs: Any) -> list[Tensor]:
        return answer(operands, attrs, blocks_drawn=0)

    @fault(name, mistake="A negative seed is read as 32 unsigned bits.", fix="Extend its sign.", profile="exact")
    def seeds_unsigned(*operands: Tensor, **attrs: Any) -> list[Tensor]:
        return answer(operands, attrs, seed=attrs["seed"] % 2**32, seed2=attrs["seed2"] % 2**32)

    @fault(name, mistake="The two seeds are exchanged.", fix="The first is the key.", profile="exact")
    def seeds_swapped(*operands: Tensor, **attrs: Any) -> list[Tensor]:
        return answer(operands, attrs, seed=attrs["seed2"], seed2=attrs["seed"])


def _add_stream_faults(name: str, numbers: Callable[[Iterator[int]], Iterator[float]]) -> None:
    @fault(name, mistake="The counter never moves, so one block repeats.", fix="Add 1 for each block.")
    def counter_stands_still(shape: Tensor, **attrs: Any) -> Tensor:
        return filled(shape, numbers(cycle(islice(_words(attrs), 4))))

    @fault(
        name, mistake="Each half of the output starts the same stream.", fix="Skip ahead for each thread.", large=True
    )
    def threads_share_a_start(shape: Tensor, **attrs: Any) -> Tensor:
        return filled(shape, cycle(islice(numbers(_words(attrs)), (math.prod(shape.values) + 1) // 2)))

    @fault(name, mistake="Philox makes 7 rounds.", fix="TFLite's makes 10.", profile="exact")
    def seven_rounds(shape: Tensor, *, seed: int, seed2: int) -> Tensor:
        blocks = (philox(seed % 2**64, (seed2 % 2**64 << 64) + at, 7) for at in range(math.prod(shape.values)))
        return filled(shape, numbers(word for block in blocks for word in block))


for _name in (UNIFORM, NORMAL, MULTINOMIAL):
    _add_misreadings(_name)
_add_stream_faults(UNIFORM, uniforms)
_add_stream_faults(NORMAL, normals)


@fault(UNIFORM, mistake="The float that is made of the bits stays between 1 and 2.", fix="Subtract 1.")
def one_not_subtracted(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, (1 + number for number in uniforms(_words(attrs))))


@fault(UNIFORM, mistake="31 bits are divided by 2³², so no value reaches ½.", fix="Scale by their range.", large=True)
def upper_half_missing(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, (number / 2 for number in uniforms(_words(attrs))))


@fault(UNIFORM, mistake="A word's upper 23 bits are used.", fix="TFLite uses the lower ones.", profile="exact")
def upper_bits_used(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, uniforms(word >> 9 for word in _words(attrs)))


@fault(NORMAL, mistake="The radius lacks its factor 2, so the variance is ½.", fix="Take √(−2 ln u).", large=True)
def variance_halved(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, (number * math.sqrt(0.5) for number in normals(_words(attrs))))


@fault(NORMAL, mistake="Both numbers of a pair come from the sine.", fix="Take the cosine for the second.", large=True)
def sine_twice(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, (number for number in islice(normals(_words(attrs)), 0, None, 2) for _ in "ab"))


@fault(NORMAL, mistake="Values past 2 are drawn again, as for a truncated normal.", fix="Keep them.", large=True)
def tails_cut(shape: Tensor, **attrs: Any) -> Tensor:
    return filled(shape, (number for number in normals(_words(attrs)) if abs(number) < 2))


def _from(rows: list[list[float]], samples: Tensor, attrs: dict[str, Any]) -> Tensor:
    return sampled(rows, samples.item, fine_uniforms(_words(attrs)), attrs["out"])


@fault(MULTINOMIAL, mistake="The logits' sizes are taken for weights.", fix="Take their exponentials.", large=True)
def logits_as_weights(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    return _from([[min(abs(logit), 1e30) for logit in row] for row in logits.rows()], samples, attrs)


@fault(MULTINOMIAL, mistake="exp overflows float32 on a large logit.", fix="Subtract the row's greatest first.")
def maximum_not_subtracted(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    unaffected(max(logits.values) < 89)
    return _from([[math.exp(x) if x < 89 else math.inf for x in row] for row in logits.rows()], samples, attrs)


@fault(MULTINOMIAL, mistake="Every row is drawn by the first row's logits.", fix="Work out each row's.", large=True)
def first_row_for_all(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    return _from([weights_of(logits.rows()[0])] * logits.shape[0], samples, attrs)


@fault(MULTINOMIAL, mistake="The likeliest class is always taken.", fix="Draw by the chances.", large=True)
def likeliest_always(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    return _from([[float(logit == max(row)) for logit in row] for row in logits.rows()], samples, attrs)


@fault(MULTINOMIAL, mistake="A class is one too high.", fix="Take the first whose running total passes the draw.")
def class_off_by_one(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    return _from([[0, *weights_of(row)] for row in logits.rows()], samples, attrs)


@fault(MULTINOMIAL, mistake="A call moves the counter by what it used.", fix="Skip as TFLite does.", profile="exact")
def no_skip_between_calls(logits: Tensor, samples: Tensor, **attrs: Any) -> Tensor:
    return _from(list(map(weights_of, logits.rows())), samples, attrs | {"blocks_drawn": attrs["blocks_drawn"] // 1024})
