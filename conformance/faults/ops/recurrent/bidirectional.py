"""Faults in how two directions are run and joined."""

from collections.abc import Callable
from typing import Any

from opgold.reference.recurrent.sequence import chunks
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected
from .state import BIDIRECTIONAL, kind_of


def _reversed_in_time(sequence: Tensor, time_major: bool) -> Tensor:
    blocks = [sequence.values] if time_major else chunks(sequence.values, sequence.shape[0])
    steps = sequence.shape[0 if time_major else 1]
    return sequence.with_values(value for block in blocks for step in chunks(block, steps)[::-1] for value in step)


def _on_second_output(operands: Any, offered: dict[str, Any], change: Callable[[Tensor], Tensor]) -> list[Tensor]:
    unaffected(offered["merge_outputs"])
    first, second, *states = call(kind_of(operands, offered)[0], operands, offered)
    return [first, change(second), *states]


@fault(*BIDIRECTIONAL, mistake="The backward outputs come in the order computed.", fix="Store each at its own step.")
def backward_outputs_not_reversed(*operands: Any, **offered: Any) -> list[Tensor]:
    return _on_second_output(operands, offered, lambda output: _reversed_in_time(output, offered["time_major"]))


@fault(*BIDIRECTIONAL, mistake="The second layer runs forwards too.", fix="Start it at the last step.")
def both_run_forwards(*operands: Any, **offered: Any) -> list[Tensor]:
    flipped = [_reversed_in_time(t, offered["time_major"]) if t and t.rank == 3 else t for t in operands]
    wrong = _on_second_output(flipped, offered, lambda output: _reversed_in_time(output, offered["time_major"]))
    return _on_second_output(operands, offered, lambda _: wrong[1])


@fault(*BIDIRECTIONAL, mistake="Merged outputs are laid end to end.", fix="Join them in each row.")
def merged_end_to_end(*operands: Any, **offered: Any) -> list[Tensor]:
    unaffected(not offered["merge_outputs"])
    kernel, outs = kind_of(operands, offered)[0], offered["outs"]
    first, second, *states = call(kernel, operands, offered | {"merge_outputs": False, "outs": [outs[0], *outs]})
    return [first.like((*first.shape[:2], first.shape[2] + second.shape[2]), first.values + second.values), *states]
