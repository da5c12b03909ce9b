"""Whether a fault of a recurrent or a random op shows in a later call."""

from opgold.goldens.format import Golden
from opgold.spec.case import Case
from opgold.spec.nodes import state_operands

from ..judging.compare import compare
from ..judging.distributions import repeats_a_call
from ..semantics.generator_state import is_random
from ..semantics.reference_bridge import run_reference
from ..semantics.state import each_call, later_cases
from .fault import Fault


def shows_later(golden: Golden, case: Case, fault: Fault) -> bool:
    """An op's own fault meets the state that it left itself. A generic one computes none, and meets the right one."""
    if golden.later_calls and is_random(case.op):
        return _shows_in_later_draws(golden, case, fault)
    if not (golden.later_calls and state_operands(case.op)):
        return False
    if fault.generic:
        faulty = [fault.behaviour(alone, right) or right for alone, right in each_call(case)]
    else:
        faulty = [outputs for _, outputs in each_call(case, lambda one: fault.behaviour(one, []) or run_reference(one))]
    return any(
        compare(call, [tensor.view() for tensor in outputs], fault.profile)
        for call, outputs in zip(golden.calls()[1:], faulty[1:])
    )


def _shows_in_later_draws(golden: Golden, case: Case, fault: Fault) -> bool:
    calls = golden.calls()
    drawn = [
        [tensor.view() for tensor in fault.behaviour(alone, list(call.outputs)) or call.outputs]
        for call, alone in zip(calls, (case, *later_cases(case)))
    ]
    return any(
        compare(call, got, fault.profile) or repeats_a_call(call, got, before)
        for call, got, before in zip(calls[1:], drawn[1:], drawn)
    )
