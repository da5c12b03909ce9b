"""The changes of rank that experiments make."""

import numpy as np
import pytest
from commands import stored_whole

from opgold.conformance.diagnosis.experiments.dims import MAX_RANK
from opgold.conformance.diagnosis.experiments.ranks import other_ranks
from opgold.conformance.semantics.answering import answer
from opgold.spec.loader import load_spec


def plain_cases(op):
    valid = [g.case() for g in stored_whole(op) if g.tier == "core" and g.dtype == "int32" and not g.later_calls]
    return [case for case in valid if 1 < len(case.inputs[0].shape) < MAX_RANK and case.inputs[0].size < 300][:12]


@pytest.mark.parametrize("op", ["SUM", "TRANSPOSE", "PAD", "TILE", "SLICE", "CUMSUM", "SUB"])
def test_an_axis_of_length_one_changes_no_value(op):
    cases = plain_cases(op)
    assert len(cases) > 3
    for case in cases:
        rank = max(len(tensor.shape) for tensor in case.inputs[: 1 + (op == "SUB")])
        changes = [*other_ranks(load_spec(op), case)][: (rank + 1) * (rank < MAX_RANK)]
        for (changed,) in changes:
            assert sum(len(t.shape) for t in changed.inputs) > sum(len(t.shape) for t in case.inputs)
            assert np.array_equal(answer(changed)[0].view().ravel(), answer(case)[0].view().ravel())


def test_a_transposition_stays_one_with_an_axis_fewer():
    for case in plain_cases("TRANSPOSE"):
        rank = len(case.inputs[0].shape)
        fewer = [changed for (changed,) in other_ranks(load_spec("TRANSPOSE"), case)][rank + 1 :]
        assert [len(answer(changed)[0].shape) for changed in fewer] == [rank - 1] * (2 * rank - 1)
