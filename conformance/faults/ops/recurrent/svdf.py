"""Faults of SVDF's memory and units."""

from dataclasses import replace
from typing import Any

from opgold.reference.numbers import wrap
from opgold.reference.recurrent.sequence import chunks
from opgold.reference.recurrent.svdf import recalled, remembered
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _answer(state: Tensor, time: Tensor, bias: Tensor | None, offered: dict[str, Any]) -> list[Tensor]:
    output = recalled(state, time, bias, offered["rank"], offered["fused_activation_function"], offered["out"])
    return [output, state][: len(offered["outs"])]


@fault("SVDF", mistake="The first time weight meets the newest value.", fix="The newest value is the last.")
def time_reversed(
    x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any
) -> list[Tensor]:
    backwards = time.with_values(value for row in time.rows() for value in reversed(row))
    return _answer(remembered(x, weights, state), backwards, bias, offered)


@fault("SVDF", mistake="The state is not shifted, so the newest value replaces the last.", fix="Shift it by one first.")
def memory_not_shifted(
    x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any
) -> list[Tensor]:
    return _answer(remembered(x, weights, state.with_values([0, *state.values[:-1]])), time, bias, offered)


@fault("SVDF", mistake="The oldest value is cleared before it is used.", fix="A memory of n holds n values.")
def oldest_value_lost(
    x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any
) -> list[Tensor]:
    unaffected(time.shape[1] == 1)
    shorter = time.with_values(value for row in time.rows() for value in (0, *row[1:]))
    return _answer(remembered(x, weights, state), shorter, bias, offered)


@fault("SVDF", mistake="A unit sums filters that are a unit count apart.", fix="Its filters are adjacent.")
def ranks_interleaved(
    x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any
) -> list[Tensor]:
    units = time.shape[0] // offered["rank"]
    weights, time = (
        t.with_values(v for unit in range(units) for row in t.rows()[unit::units] for v in row) for t in (weights, time)
    )
    return _answer(remembered(x, weights, state), time, bias, offered)


@fault(
    "SVDF",
    mistake="Filters are stored four at a time, and the spare lanes of the last step land on the next batch's state.",
    fix="Store only as many lanes as there are filters left.",
)
def spare_lanes_stored(
    x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any
) -> list[Tensor]:
    filters, state = time.shape[0], remembered(x, weights, state)
    unaffected(filters % 4 == 0)
    memories = chunks(state.values, x.shape[0] * filters)
    for first in range(filters, len(memories), filters):
        memories[first][-1] = 0
    return _answer(state.with_values(value for memory in memories for value in memory), time, bias, offered)


@fault("SVDF", mistake="A value that does not fit the state wraps around.", fix="Saturate it.")
def state_wraps(x: Tensor, weights: Tensor, time: Tensor, bias: Tensor, state: Tensor, **offered: Any) -> list[Tensor]:
    unaffected(x.is_float)
    wide = remembered(x, weights, replace(state, type="int32"))
    return _answer(state.with_values(wrap(value, state.type) for value in wide.values), time, bias, offered)
