"""Faults of STABLEHLO_RNG_BIT_GENERATOR."""

from opgold.reference.counter_generators import WORD
from opgold.reference.stablehlo.rng_bit_generator import rng_bit_generator
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

OP = "STABLEHLO_RNG_BIT_GENERATOR"


@fault(OP, mistake="The state is returned as it came.", fix="Return the counter past the blocks that were used.")
def state_not_advanced(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    return [state, rng_bit_generator(state, algorithm=algorithm, outs=outs)[1]]


@fault(OP, mistake="A block that is used in part is not counted, so its words come again.", fix="Round the count up.")
def last_block_not_counted(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    after, bits = rng_bit_generator(state, algorithm=algorithm, outs=outs)
    unaffected(bits.size * (1 + bits.type.endswith("64")) % (2 if algorithm == "THREEFRY" else 4) == 0)
    return [after.with_values(value - (at == 1) for at, value in enumerate(after.values)), bits]


@fault(OP, mistake="The counter's lower word does not carry into the upper.", fix="Count in 64 bits.")
def counter_without_carry(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    return rng_bit_generator(state, lambda count: count & ~WORD | count + 1 & WORD, algorithm=algorithm, outs=outs)


@fault(OP, mistake="With a state of two numbers, the upper half of Philox's counter is 0.", fix="Use the key there.")
def upper_counter_zero(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    after, bits = rng_bit_generator(state.like([3], [*state.values, 0][:3]), algorithm=algorithm, outs=outs)
    return [state.with_values(after.values[: state.size]), bits]


@fault(OP, mistake="The state's third number is not read.", fix="Use it as the upper half of Philox's counter.")
def third_number_ignored(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    after, bits = rng_bit_generator(state.like([2], state.values[:2]), algorithm=algorithm, outs=outs)
    return [state.with_values(after.values + state.values[2:]), bits]


@fault(OP, mistake="The first word of a 64-bit element is its upper half.", fix="Put the first word lowest.")
def words_swapped(state: Tensor, *, algorithm: str, outs: list[Tensor]) -> list[Tensor]:
    after, bits = rng_bit_generator(state, algorithm=algorithm, outs=outs)
    unaffected(not bits.type.endswith("64"))
    return [after, bits.with_values(value >> 32 & WORD | (value & WORD) << 32 for value in bits.values)]
