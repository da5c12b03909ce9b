"""The state of a recurrent op, from one call to the next.

In a case, a state operand is a constant that holds the value before the call.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from opgold.goldens.format import LaterCall
from opgold.reference.fixed_point import rounding
from opgold.spec.case import Case
from opgold.spec.nodes import state_operands
from opgold.spec.tensor import Tensor

from .generator_state import resumed
from .reference_bridge import run_reference

Solve = Callable[[Case], Sequence[Tensor]]


def advanced(case: Case, solve: Solve = run_reference) -> tuple[list[Tensor], dict[int, Tensor]]:
    """The outputs of one call, and the state after it by the operand's position."""
    states = {at: tensor for at in state_operands(case.op) if (tensor := case.inputs[at])}
    results = solve(replace(case, outputs=(*case.outputs, *(tensor.described() for tensor in states.values()))))
    return list(results[: len(case.outputs)]), dict(zip(states, results[len(case.outputs) :], strict=True))


def each_call(case: Case, solve: Solve = run_reference) -> Iterator[tuple[Case, list[Tensor]]]:
    """Each call of a case of one op as a case of its own, with the state that it meets, and its outputs."""
    state: dict[int, Tensor] = {}
    for call in case.calls:
        alone = case.during(call)
        alone = replace(alone, inputs=tuple(state.get(at, tensor) for at, tensor in enumerate(alone.inputs)))
        outputs, state = advanced(alone, solve)
        yield alone, outputs


def later_cases(case: Case) -> list[Case]:
    """Each call after the first as a case of its own. An op without state is not run for this."""
    if case.later_calls and state_operands(case.op):
        return [alone for alone, _ in each_call(case)][1:]
    cases = [case]
    for call in case.later_calls:
        cases.append(resumed(case.during(call), cases[-1]))
    return cases[1:]


def with_carried_rounding(case: Case, later: Sequence[LaterCall]) -> tuple[LaterCall, ...]:
    """Under single rounding, a later call also meets another state."""
    if not (later and state_operands(case.op) and case.outputs[0].quant):
        return tuple(later)
    with rounding("single"):
        _, *singles = (tuple(outputs) for _, outputs in each_call(case))
    return tuple(
        replace(call, single_rounding_outputs=single if single != call.outputs else ())
        for call, single in zip(later, singles)
    )
