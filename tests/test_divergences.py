"""A divergence excuses what TFLite does instead, and nothing else."""

from functools import cache

import msgspec
import numpy as np
import pytest
from commands import example, shipped
from msgspec.structs import replace

from opgold.conformance.corpus.candidate import Candidate, restored
from opgold.conformance.corpus.coverage import gaps
from opgold.conformance.corpus.oracle import Oracle, unexplained
from opgold.conformance.corpus.unwitnessed import example_gaps
from opgold.conformance.faults.excuses import same_as, same_as_tflite
from opgold.conformance.faults.instead import check_names
from opgold.conformance.judging.outcome import Outcome
from opgold.conformance.judging.verdict import judge
from opgold.conformance.semantics.reference_bridge import reference_kernel, run_reference
from opgold.generators.examples import worked_examples
from opgold.reference import registry
from opgold.spec.divergence_schema import Divergence, leaves_no_kernel_right
from opgold.spec.errors import SpecError
from opgold.spec.expression import Expr
from opgold.spec.loader import load_spec, spec_files
from opgold.spec.origin import Origin

FLT_MAX = np.finfo(np.float32).max
TYPED = Origin("example")


@cache
def diverging(op):
    """The valid stored cases that have a divergence, answered anew, the smallest first."""
    stored = [golden for golden in shipped(op) if golden.divergences and not golden.invalid and not golden.source]
    candidates = sorted((restored(load_spec(op), golden, {}) for golden in stored), key=lambda each: each.weight)
    return [candidate for candidate in candidates if candidate.divergences]


def worked(op, name):
    spec = load_spec(op)
    return next(Candidate(spec, each.case, TYPED) for each in worked_examples(spec) if each.label.endswith(name))


def told(golden, *outputs, profile="standard", **options):
    arrays = [np.array(values, tensor.dtype) for values, tensor in zip(outputs, golden.outputs)]
    outcome = judge(golden, arrays, profile, "double")
    assert outcome.verdict == "wrong" and outcome.outputs
    return same_as_tflite(golden, outcome, **options)


def forty_twos(golden):
    def filled(tensor):
        values = np.full(tensor.shape, b"42" if tensor.type == "STRING" else 42, tensor.dtype)
        # Where 42 is the right answer, it spoils nothing.
        values = values * 2 if np.array_equal(values, tensor.view()) else values
        return tensor.holding(~tensor.view() if tensor.type == "BOOL" else values)

    return replace(golden, outputs=tuple(map(filled, golden.outputs)))


@pytest.fixture(scope="module")
def oracle():
    with Oracle() as started:
        yield started


@pytest.fixture(scope="module")
def one_of_each():
    smallest = {}
    for op in spec_files():
        for candidate in diverging(op) if load_spec(op).divergences else ():
            smallest.setdefault((op, candidate.divergences), candidate)
    assert len(smallest) > 70
    return [candidate.golden() for candidate in smallest.values()]


@pytest.mark.xdist_group("divergences")
def test_tflite_does_what_each_divergence_says(oracle, one_of_each):
    witnessed = oracle.witnessed(one_of_each)
    assert {golden.id: golden.dissent for golden in witnessed if unexplained(golden)} == {}
    assert sum(bool(golden.dissent) for golden in witnessed) > 70


@pytest.mark.xdist_group("divergences")
def test_the_oracle_accepts_no_divergent_case_whose_answer_is_42s(oracle, one_of_each):
    spoilt = [forty_twos(golden) for golden in one_of_each if golden.outputs[0].size]
    assert [golden.id for golden in oracle.witnessed(spoilt) if not unexplained(golden)] == []


@pytest.mark.xdist_group("divergences")
@pytest.mark.parametrize(
    "change, blamed",
    [
        ({}, []),
        ({"instead": ["crash", "refusal"]}, ["tflite-ref", "tflite"]),
        ({"instead": ["negative_index_wraps"]}, ["tflite-ref", "tflite"]),
        ({"kernels": ["tflite"]}, ["tflite-ref"]),
        ({"instead": {"tflite": ["crash"], "tflite-ref": ["index_cut_to_32_bits"]}}, ["tflite"]),
    ],
)
def test_the_oracle_excuses_only_the_named_kernel_set_for_the_named_deed(oracle, monkeypatch, change, blamed):
    declared, golden = load_spec("ONE_HOT").divergences, diverging("ONE_HOT")[0].golden()
    monkeypatch.setitem(declared, "index_past_32_bits", replace(declared["index_past_32_bits"], **change))
    assert unexplained(*oracle.witnessed([golden])) == blamed


@pytest.mark.xdist_group("divergences")
@pytest.mark.parametrize("op, name", [("GATHER_ND", "empty_slices"), ("FAKE_QUANT", "narrow_range")])
def test_a_refusal_on_purpose_is_no_divergence_and_needs_its_declaration(oracle, monkeypatch, op, name):
    golden = worked(op, name).golden()
    assert (golden.id, golden.tier, golden.divergences) == (example(op, name).id, "edge", ())
    assert unexplained(*oracle.witnessed([golden])) == []
    monkeypatch.setattr(load_spec(op), "declined", {})
    assert unexplained(*oracle.witnessed([golden])) == ["tflite-ref", "tflite"]


@pytest.mark.xdist_group("divergences")
@pytest.mark.parametrize("op, start", [("UNSORTED_SEGMENT_MAX", -FLT_MAX), ("UNSORTED_SEGMENT_MIN", FLT_MAX)])
def test_a_segment_of_infinities_gives_the_starting_value(oracle, op, start):
    (golden,) = oracle.witnessed([worked(op, "only_infinities").golden()])
    assert golden.outputs[0].view().tolist() == [start, 2]
    assert golden.witnesses[:2] == ("tflite-ref", "tflite") and not golden.divergences


def test_a_normalization_that_ignores_its_radius_is_not_told_that_tflite_does_too():
    excused = []
    for candidate in diverging("LOCAL_RESPONSE_NORMALIZATION"):
        golden, case = candidate.golden(), candidate.case
        for radius in {0, 5} - {case.attrs["radius"]}:
            outputs = run_reference(replace(case, attrs=case.attrs | {"radius": radius}))
            outcome = judge(golden, [tensor.view() for tensor in outputs], "standard", "double")
            if outcome.verdict == "wrong" and outcome.outputs:
                excused.append(same_as_tflite(golden, outcome))
    assert len(excused) >= 8 and not any(excused)


def test_every_element_must_be_right_or_tflites():
    golden = worked("DEPTHWISE_CONV_2D", "of infinity_clamped").golden()
    assert told(golden, [[[[FLT_MAX, -FLT_MAX, 7]]]]) == ("infinity_clamped",)
    assert told(golden, [[[[FLT_MAX, -np.inf, 7]]]]) == ("infinity_clamped",)
    assert told(golden, [[[[FLT_MAX, -FLT_MAX, 8]]]]) == ()
    assert told(golden, [[[[FLT_MAX, FLT_MAX, 7]]]]) == ()
    assert told(golden, [FLT_MAX, -FLT_MAX, 7]) == ()
    assert same_as_tflite(golden, Outcome("crash")) == same_as_tflite(golden, Outcome("unsupported")) == ()


def test_of_two_divergences_in_a_case_those_that_show_are_named():
    case = worked("DEPTHWISE_CONV_2D", "of infinity_clamped").case
    inputs = (case.inputs[0].holding([[[[np.inf, np.nan, 3]]]]), *case.inputs[1:])
    golden = Candidate(load_spec(case.op), replace(case, inputs=inputs), TYPED).golden()
    assert told(golden, [[[[FLT_MAX, FLT_MAX, 7]]]]) == ("infinity_clamped", "nan_clamped")
    assert told(golden, [[[[FLT_MAX, np.nan, 7]]]]) == ("infinity_clamped",)
    assert told(golden, [[[[np.inf, FLT_MAX, 7]]]]) == ("nan_clamped",)


def test_only_the_elements_that_tflite_leaves_unwritten_may_be_anything():
    golden = worked("GATHER", "of odd_int4_slices").golden()
    assert told(golden, [[3, 4, 1], [2, 7, -7]]) == ("odd_int4_slices",)
    assert told(golden, [[3, 4, 1], [7, 7, -7]]) == ()


def test_an_output_that_is_all_arbitrary_excuses_tflite_alone():
    golden = next(c for c in diverging("REDUCE_PROD") if c.divergences == ("quantized_product_of_nothing",)).golden()
    anything = golden.outputs[0].view() ^ 42
    assert told(golden, anything) == ()
    assert told(golden, anything, is_tflite=True) == ("quantized_product_of_nothing",)


def test_a_step_off_under_the_exact_profile_is_excused_only_where_tflite_is_that_step_off():
    case = worked("LOG_SOFTMAX", "just_past_the_cut_off").case
    # The gap of 254 codes is past the cut-off, where TFLite gives 0 for 1.
    inputs = (case.inputs[0].holding([[255, 1]]),)
    golden = Candidate(load_spec(case.op), replace(case, inputs=inputs), TYPED).golden()
    assert golden.outputs[0].view().tolist() == [[255, 1]]
    assert told(golden, [[255, 0]], profile="exact") == ("cut_off_too_early",)
    assert told(golden, [[255, 2]], profile="exact") == told(golden, [[254, 0]], profile="exact") == ()


def test_a_crash_is_excused_for_the_kernel_set_that_crashes():
    golden, crash = worked("DEPTHWISE_CONV_2D", "of int4_without_bias").golden(), Outcome("crash")
    assert same_as_tflite(golden, crash) == ("int4_without_bias",)
    assert same_as("tflite-ref", golden, crash, None, is_tflite=True) == ()
    assert same_as_tflite(golden, Outcome("timeout")) == told(golden, [[[[42]]]]) == ()


def test_an_invalid_case_that_tflite_aborts_on_may_not_be_accepted():
    golden = next(golden for golden in shipped("BROADCAST_ARGS") if "aborts_on_mismatch" in golden.divergences)
    assert same_as_tflite(golden, Outcome("crash")) == ("aborts_on_mismatch",)
    assert same_as_tflite(golden, Outcome("accepted")) == ()


def test_every_instead_names_something_known(monkeypatch):
    for op in spec_files():
        check_names(load_spec(op))
    spec = load_spec("ONE_HOT")
    misspelt = replace(spec.divergences["index_past_32_bits"], instead=["index_cut_to_32_bit"])
    monkeypatch.setitem(spec.divergences, "index_past_32_bits", misspelt)
    with pytest.raises(SpecError, match=r"instead: 'index_cut_to_32_bit' .*index_cut_to_32_bits"):
        gaps(spec, [], ())


@pytest.mark.parametrize(
    "given, said",
    [
        ({}, "required field `instead`"),
        ({"instead": []}, "something that it does `instead`"),
        ({"instead": {"tflite": ["crash"]}}, "`instead` is about"),
    ],
)
def test_a_divergence_must_say_what_each_of_its_kernel_sets_does(given, said):
    entry = {"name": "odd", "ops": ["ABS"], "when": "True", "why": "", "kernels": ["tflite", "tflite-ref"], **given}
    with pytest.raises(msgspec.ValidationError, match=said):
        msgspec.convert(entry, Divergence, dec_hook=lambda _, source: Expr(source))


def test_one_wrong_kernel_set_leaves_another_right():
    assert not leaves_no_kernel_right(load_spec("SUM"), [])
    assert not leaves_no_kernel_right(load_spec("SUM"), ["signed_codes_read_as_bytes"])
    assert leaves_no_kernel_right(load_spec("SUM"), ["accumulator_wraps"])
    assert leaves_no_kernel_right(load_spec("SOFTMAX"), ["empty_rows", "sum_of_512"])


def test_cases_without_a_witness_need_a_worked_example(monkeypatch):
    spec, candidates = load_spec("REVERSE_V2"), diverging("REVERSE_V2")
    assert list(example_gaps(spec, candidates)) == []
    monkeypatch.setattr(spec.divergences["empty_inner_block"], "examples", {})
    assert any("empty_inner_block leaves cases without a witness" in gap for gap in gaps(spec, candidates, ()))


def test_a_dialects_own_cases_need_a_worked_example(monkeypatch):
    spec = load_spec("TOPK_V2")
    own = [restored(spec, golden, {}) for golden in shipped(spec.op) if golden.source and not golden.invalid]
    assert list(example_gaps(spec, own)) == []
    monkeypatch.setattr(spec, "examples", {name: e for name, e in spec.examples.items() if e.dialect == "tflite"})
    assert len(list(example_gaps(spec, own))) == len({candidate.case.dialect for candidate in own}) > 0


def test_where_tflite_crashes_the_worked_example_catches_a_wrong_reference(monkeypatch):
    sound = reference_kernel("DEPTHWISE_CONV_2D")

    def wrong_where_tflite_crashes(x, weights, bias=None, **given):
        (result,) = registry.call(sound, [x, weights, bias], given)
        return result.with_values([42] * result.size) if weights.type == "int4" and not bias else result

    monkeypatch.setitem(registry._KERNELS, "DEPTHWISE_CONV_2D", wrong_where_tflite_crashes)
    found = gaps(load_spec("DEPTHWISE_CONV_2D"), [], ())
    assert any("example of int4_without_bias and the reference disagree" in gap for gap in found)
