"""The faults between calls, and how `strength` and `generate` hold the goldens to them."""

import pytest
from commands import opgold, shipped
from msgspec.structs import replace

from opgold.conformance.corpus.call_strength import call_catchers, with_call_catches
from opgold.conformance.faults.calls.catalogue import CALL_FAULTS, Calls
from opgold.conformance.semantics.recipes import in_full
from opgold.goldens.writer import write_op
from opgold.spec.graph_patterns import TYPES

RESIZES = {"output_not_resized", "output_never_shrinks", "element_count_kept"}


def catcher_of(fault):
    return in_full(next(golden for golden in shipped("GRAPH") if fault.name in golden.catches))


@pytest.mark.parametrize("fault", CALL_FAULTS, ids=lambda fault: fault.name)
def test_a_fault_shows_in_a_later_call_and_not_in_the_first(fault):
    golden = catcher_of(fault)
    assert [t.data for t in next(Calls(golden).answers(fault))] == [t.data for t in golden.outputs]
    assert Calls(golden).catch(fault)
    assert not Calls(golden).catch(fault._replace(outputs=lambda turn: turn.now.outputs))


@pytest.mark.parametrize(
    ("op", "names"),
    [
        ("CONV_2D", {"run_time_weights_packed_once", "weight_sums_kept", "padding_kept", "scratch_not_cleared"}),
        ("BATCH_MATMUL", {"second_operand_packed_once", "strides_kept"}),
        ("SUB", {"start_of_a_broadcast_missed", "end_of_a_broadcast_missed", "constant_clobbered"}),
        ("SCATTER_ND", {"background_written_once", "run_time_parameters_read_once"}),
        ("UNSORTED_SEGMENT_MAX", {"scratch_not_cleared"}),
    ],
)
def test_an_ops_faults_are_due_and_caught(op, names):
    catchers = call_catchers(op, shipped(op), TYPES)
    assert names <= {duty.fault.name for duty in catchers} and all(catchers.values())


def test_goldens_that_are_never_resized_leave_survivors(tmp_path):
    def is_resized(golden):
        return len({call.outputs[0].shape for call in golden.case().calls}) > 1

    write_op(tmp_path, "PACK", [golden for golden in shipped("PACK") if not is_resized(golden)], "")
    ran = opgold("strength", "--goldens", tmp_path)
    assert ran.status == 1 and all(f"{name} survives" in ran.out for name in RESIZES)
    assert "input_bound_once survives" not in ran.out


def test_a_claim_is_not_taken_for_a_catch():
    steady = [g for g in shipped("PACK") if g.later_calls and g.recipe.traits["story"] == "data"]
    catchers = call_catchers("PACK", [replace(golden, catches=tuple(RESIZES)) for golden in steady], TYPES)
    assert {duty.fault.name for duty, catcher in catchers.items() if not catcher} >= RESIZES


def test_missing_catchers_are_drawn_once():
    drawn = with_call_catches("PACK", [])
    assert all(call_catchers("PACK", drawn, TYPES).values()) and {n for g in drawn for n in g.catches} >= RESIZES
    assert with_call_catches("PACK", drawn) == drawn
