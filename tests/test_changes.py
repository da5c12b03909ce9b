"""What `generate --check` and `diff` see of a changed golden."""

import numpy as np
import pytest
from commands import opgold, shipped
from msgspec.structs import replace

from opgold.conformance.corpus.changes import NOT_COMPARED, changed_expectation
from opgold.goldens.format import Golden, LaterCall
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op


def first(op, wanted):
    return next(golden for golden in shipped(op) if not golden.invalid and wanted(golden))


def summed():
    return first("CUMSUM", lambda g: g.tier == "core" and g.outputs[0].kind == "float32" and g.outputs[0].size > 1)


def up_a_bit(array):
    return np.nextafter(array, array.dtype.type(np.inf))


def with_magnitudes(golden, change):
    (tolerance,) = golden.tolerances
    with np.errstate(over="ignore"):
        changed = change(np.frombuffer(tolerance.magnitudes, np.float32))
    return replace(golden, tolerances=(replace(tolerance, magnitudes=changed.tobytes()),))


def with_answer(golden, change):
    return replace(golden, outputs=tuple(tensor.holding(change(tensor.view())) for tensor in golden.outputs))


@pytest.mark.parametrize("field", [field for field in Golden.__struct_fields__ if field not in ("outputs", "invalid")])
def test_every_field_is_compared_but_a_short_list(field):
    golden = summed()
    other = golden.outputs if field.endswith("_outputs") else "other"
    history = ("revision", "origin", "catches", "witnesses", "dissent", "crc32")
    assert changed_expectation(golden, replace(golden, **{field: other})) == (
        None if field in history else f"its {field}"
    )
    assert history == NOT_COMPARED


def test_a_last_bit_is_no_change_and_hides_none():
    golden = summed()
    nudged = with_magnitudes(with_answer(golden, up_a_bit), up_a_bit)
    assert changed_expectation(golden, nudged) is None
    assert changed_expectation(golden, replace(nudged, tier="edge")) == "its tier"
    assert (
        changed_expectation(golden, with_magnitudes(nudged, lambda sums: sums * 1.001)) == "its tolerances.magnitudes"
    )
    assert changed_expectation(golden, with_answer(golden, lambda values: values * 1.000001)) is not None


def test_a_last_bit_is_a_change_where_the_bits_must_be_the_same():
    golden = first("REVERSE_V2", lambda g: g.tier == "core" and g.dtype == "float32")
    assert changed_expectation(golden, with_answer(golden, up_a_bit)).startswith("its answer")


def test_a_later_call_is_compared_as_the_first_is():
    golden = summed()
    feeds = tuple(tensor for tensor in golden.inputs if not tensor.constant)

    def followed_by(call):
        return replace(golden, later_calls=(LaterCall(feeds, call.outputs, call.tolerances),))

    assert changed_expectation(followed_by(golden), followed_by(with_answer(golden, up_a_bit))) is None
    widened = followed_by(with_magnitudes(golden, lambda sums: sums * 2))
    assert changed_expectation(followed_by(golden), widened) == "a later call, its tolerances.magnitudes"


def test_the_unrounded_codes_of_a_bias_check_are_compared():
    golden = first("MEAN", lambda g: g.tolerances and g.tolerances[0].bias)
    (tolerance,) = golden.tolerances
    codes = np.frombuffer(tolerance.bias.unrounded, np.float32)
    for changed, said in [
        (up_a_bit(codes), None),
        (codes + 0.25, "its tolerances.bias.unrounded"),
        (codes * np.nan, "its tolerances.bias.unrounded"),
    ]:
        bias = replace(tolerance.bias, unrounded=changed.tobytes())
        assert changed_expectation(golden, replace(golden, tolerances=(replace(tolerance, bias=bias),))) == said


def test_check_and_diff_see_widened_magnitudes_and_erased_half_outputs(tmp_path):
    wide = with_magnitudes(summed(), lambda sums: sums * 1e9)
    erased = replace(first("FLOOR", lambda golden: golden.half_outputs), half_outputs=())
    for changed in (wide, erased):
        scarce = GoldenSet().manifest.files[f"{changed.op.lower()}.jsonl"].scarce
        write_op(tmp_path / "old", changed.op, shipped(changed.op), "", scarce)
        goldens = [changed if golden.id == changed.id else golden for golden in shipped(changed.op)]
        write_op(tmp_path / "new", changed.op, goldens, "", scarce)
    for ran in (
        opgold("diff", tmp_path / "old", tmp_path / "new"),
        opgold("generate", "--check", "--out", tmp_path / "new"),
    ):
        assert ran.status == 1 and "its tolerances.magnitudes" in ran.out and "its half_outputs" in ran.out
