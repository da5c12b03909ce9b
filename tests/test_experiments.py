"""Diagnosis by experiment, on faults that the catalogue does not have."""

import re
from pathlib import Path

import pytest
from commands import backend, check, opgold, shipped

from opgold.goldens.writer import write_op

AMPLE = ("--experiments", 600)


@pytest.fixture(scope="module")
def goldens(tmp_path_factory):
    """A sample of small valid cases, to be quick."""
    folder = tmp_path_factory.mktemp("goldens")
    for op in ("MAX_POOL_2D", "SUB", "ABS"):
        small = [g for g in shipped(op) if not (g.invalid or g.recipe or g.divergences) and g.outputs[0].size < 600]
        write_op(folder, op, small[:: len(small) // 150 + 1], "none")
    return folder


def planted(tmp_path, change, asked=""):
    """A backend that is right but for that line, which sees `case`, the shape `x` of its input, and `out`."""
    source = f"""
    def run(case):
        x, out = case.inputs[0].shape, right(case)[0].copy()
        {asked}
        {change}
        return [out]
    """
    return backend(tmp_path, source)


def diagnosed(tmp_path, goldens, op, change, *words):
    return check(tmp_path, planted(tmp_path, change), "--goldens", goldens, "--op", op, *(words or AMPLE))


def spoilt_if(condition):
    return f"out[...] = np.where({condition}, np.where(out > 50, 0, 99), out)"


def told(ran):
    return {(d.get("trigger", ""), d.get("where", ""), d.get("how", "")) for d in ran.report["diagnoses"]}


def test_a_bound_is_exact_though_no_golden_lies_on_it(tmp_path, goldens):
    heights = {golden.inputs[0].shape[1] for golden in shipped("MAX_POOL_2D") if not (golden.invalid or golden.recipe)}
    bound = next(height for height in range(11, 60) if not heights & {height, height + 1})
    ran = diagnosed(tmp_path, goldens, "MAX_POOL_2D", f"if x[1] > {bound}: out[:, -1] = 0")
    trigger = f"fails when height > {bound}; passes at {bound}"
    assert told(ran) == {(trigger, "the last row", "zero, as if never written")}
    assert f"height > {bound}" in ran.out and f"[1, {bound + 1}, 1, 1]" in ran.report["diagnoses"][0]["smallest"]


def test_a_zero_of_the_wrong_sign_is_not_called_unwritten(tmp_path):
    ran = check(tmp_path, planted(tmp_path, "out += 0"), "--op", "NEG", "--dtype", "float32", *AMPLE)
    assert {how for _, _, how in told(ran)} == {"a zero of the wrong sign"}


def test_two_causes_in_one_op_are_told_apart(tmp_path, goldens):
    change = "out[..., -1:] += x[3] % 4 == 3; out[:, :, :1] *= case.attrs['filter_width'] < 4"
    ran = diagnosed(tmp_path, goldens, "MAX_POOL_2D", change, *AMPLE, "--dtype", "float32", "--dtype", "int16")
    assert {
        ("fails when channel is 3 more than a multiple of 4", "the last channel"),
        ("fails when filter_width > 3; passes at 3", "the first column"),
    } <= {each[:2] for each in told(ran)}


def test_lanes_of_a_block_are_a_place(tmp_path, goldens):
    change = "out.reshape(-1)[: out.size // 8 * 8].reshape(-1, 8)[:, 2:5] += 1"
    ran = diagnosed(tmp_path, goldens, "ABS", change, *AMPLE, "--dtype", "float32")
    assert {where for _, where, _ in told(ran)} == {"elements 2 to 4 of each whole block of 8 of the flat output"}


@pytest.mark.parametrize(
    ("fault", "op", "stand_in"),
    [
        ("third_set.py:reduce_min_second_pass_reads_blank_scratch", "REDUCE_MIN", "zero point"),
        ("third_set.py:unpack_odd_offset_aligned_down", "UNPACK", "dim -2"),
        ("third_set.py:pad_far_corner_skipped", "PAD", "block"),
        ("fourth_set.py:reduce_max_steps_twice_after_seeding", "REDUCE_MAX", "≤"),
        ("fourth_set.py:gather_slice_tail_lacks_row_offset", "GATHER", "along axis"),
        ("fourth_set.py:split_copy_length_of_first_part", "SPLIT_V", "multiple"),
        ("sixth_set.py:pad_top_margin_for_first_image_only", "PAD", "matrices"),
        ("seventh_set.py:bilinear_right_neighbour_clamped_early", "RESIZE_BILINEAR", "rows from"),
        ("eighth_set.py:cumsum_doubling_scan_one_pass_short", "CUMSUM", "of 32"),
        ("eighth_set.py:concatenation_appends_constants_last", "CONCATENATION", "number of inputs > 2"),
        ("eighth_set.py:product_masked_lanes_hold_zero", "REDUCE_PROD", "rank"),
        ("eighth_set.py:mean_count_assigned_not_multiplied", "MEAN", "> 3"),
        ("eighth_set.py:tanh_double_buffers_never_refilled", "TANH", "scale"),
        ("eleventh_set.py:sum_overlapping_load_masked_the_wrong_way", "SUM", "quantized"),
        ("ninth_set.py:div_inverts_its_divisor_in_place_each_row", "DIV", "rank > 2"),
    ],
)
def test_a_measure_that_only_fits_by_accident_is_not_stated(tmp_path, fault, op, stand_in):
    ran = check(tmp_path, Path(__file__).parents[1] / "benchmarks" / "planted" / fault, "--op", op, *AMPLE)
    said = " ".join(trigger + where for trigger, where, _ in told(ran))
    assert "fails when" in said and stand_in not in said


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ("case.attrs['filter_width'] < x[3]", "filter_width < channel"),
        ("case.attrs['filter_width'] * x[3] > 16", "channel × filter_width > 16; passes at 16"),
        ("case.attrs['filter_width'] == case.attrs['filter_height'] == 3", "the window is 3×3"),
    ],
)
def test_a_condition_may_be_on_two_numbers(tmp_path, goldens, condition, said):
    ran = diagnosed(tmp_path, goldens, "MAX_POOL_2D", spoilt_if(condition), *AMPLE, "--dtype", "float32")
    assert {trigger for trigger, _, _ in told(ran)} == {f"fails when {said}"}


@pytest.mark.parametrize(
    ("op", "dtype", "condition", "said"),
    [
        ("FULLY_CONNECTED", "float32", "case.inputs[1].encoding == 'sparse'", "the storage of weights is sparse"),
        ("RELU6", "int8", "case.inputs[0].quant != case.outputs[0].quant", "the input is not quantized as the output"),
        ("GATHER", "int8", "case.inputs[1].kind == 'int64'", "the type of indices is int64"),
    ],
)
def test_a_condition_may_be_on_how_an_operand_is_stored(tmp_path, op, dtype, condition, said):
    ran = check(tmp_path, planted(tmp_path, spoilt_if(condition)), "--op", op, "--dtype", dtype, *AMPLE)
    assert {trigger for trigger, _, _ in told(ran)} - {""} == {f"fails when {said}"}


def test_a_range_of_remainders_is_a_condition(tmp_path, goldens):
    ran = diagnosed(tmp_path, goldens, "MAX_POOL_2D", "out[..., -1:] += x[3] % 8 > 4", *AMPLE, "--dtype", "float32")
    trigger = "fails when channel is 5 to 7 more than a multiple of 8"
    assert (trigger, "the last channel") in {each[:2] for each in told(ran)}


@pytest.mark.parametrize(
    ("op", "dtype", "condition", "stand_in"),
    [
        ("MAX_POOL_2D", "float32", "case.attrs['filter_width'] + x[3] > 12", r"[<>≤≥] (?!1\b)\d"),
        ("PAD", "float32", "len(x) and np.diff(case.inputs[1].array[-1]) > 0", "[<≤]"),
        ("RELU", "int8", "case.inputs[0].quant.zero_points[0] < -4", r"-\d"),
    ],
)
def test_a_relation_or_an_odd_limit_is_not_stated_as_a_kernel_s_own_bound(tmp_path, op, dtype, condition, stand_in):
    ran = check(tmp_path, planted(tmp_path, spoilt_if(condition)), "--op", op, "--dtype", dtype, *AMPLE)
    assert len(ran.rows("wrong")) > 5 and not any(re.search(stand_in, trigger) for trigger, _, _ in told(ran))


def test_a_place_that_only_lies_around_the_errors_is_withheld(tmp_path):
    change = "out.reshape(-1)[tail] = np.trunc(case.inputs[0].array.reshape(-1)[tail] + 0.5)"
    name = planted(tmp_path, change, "tail = slice(out.size // 4 * 4 or out.size, None)")
    ran = check(tmp_path, name, "--op", "ROUND", "--dtype", "float32", *AMPLE)
    places = {where for _, where, _ in told(ran)}
    assert places and places <= {"", "the elements after the last whole block of 4 of the flat output"}


def test_slopes_are_broadcast_like_any_operand(tmp_path):
    change = "out += (case.inputs[1].size < out.size) * (1 + abs(out))"
    ran = check(tmp_path, planted(tmp_path, change), "--op", "PRELU", "--dtype", "float32", *AMPLE)
    assert any(re.fullmatch("fails when (alpha|an operand) is broadcast", trigger) for trigger, _, _ in told(ran))


def test_shapes_that_differ_are_told_from_an_operand_that_is_repeated(tmp_path, goldens):
    change = spoilt_if("x != case.inputs[1].shape and out.size > 1")
    ran = diagnosed(tmp_path, goldens, "SUB", change, *AMPLE, "--dtype", "float32")
    ((trigger, _, _),) = told(ran)
    assert "the shapes differ" in trigger and "broadcast" not in trigger


def test_swapped_operands_are_recognised(tmp_path, goldens):
    swapped = "right(__import__('msgspec').structs.replace(case, inputs=case.inputs[::-1]))[0]"
    ran = diagnosed(tmp_path, goldens, "SUB", f"if case.inputs[0].size < out.size: out = {swapped}")
    assert ("fails when x is broadcast", "", "the answer with the operands swapped") in told(ran)


@pytest.mark.parametrize(
    "change",
    [
        "out += int(case.id[-8:], 16) % 3 == 0",
        "out[np.random.default_rng(int(case.id[-8:], 16)).random(out.shape) < 0.03] += 9",
    ],
)
def test_failures_by_chance_get_no_trigger_and_no_place(tmp_path, goldens, change):
    ran = diagnosed(tmp_path, goldens, "ABS", change)
    assert len(ran.rows("wrong")) > 10 and {each[:2] for each in told(ran)} == {("", "")}


def test_a_crash_gets_its_trigger(tmp_path, goldens):
    source = """
    def run(case):
        (x,) = case.feeds
        return os.abort() if x.ndim == 1 and x.size > 20 else [abs(x)]
    """
    target = tmp_path / "target.yaml"
    target.write_text("format: 1\ntypes: [float32]\n")
    ran = check(tmp_path, backend(tmp_path, source), "--goldens", goldens, "--op", "ABS", "--target", target, *AMPLE)
    ((trigger, where, how),) = told(ran)
    assert trigger.startswith("fails when the rank is 1 and the last dim of the input > 20;") and not (where or how)


@pytest.mark.parametrize("breakdown", ["os.abort()", "time.sleep(1000)"])
def test_a_backend_that_breaks_down_in_experiments_keeps_its_verdicts(tmp_path, goldens, breakdown):
    stored = {golden.id for golden in shipped("ABS")}
    name = planted(tmp_path, "out += len(x) == 3", f"if case.id not in {stored}: {breakdown}")
    words = name, "--goldens", goldens, "--op", "ABS", "--timeout", 1000
    with_them, without = check(tmp_path, *words, "--experiments", 2), check(tmp_path, *words)
    assert with_them.report["results"] == without.report["results"] and not with_them.report["unrepeated"]
    assert with_them.status == 1 and ("Experiments had 2 s" in with_them.out or "abort" in breakdown)


def test_a_fault_between_calls_is_told_from_one_in_a_call(tmp_path):
    source = """
    from opgold.conformance.backends.reference import load
    class Stale:
        def load(self, case):
            call, first = load(case), case.outputs[0].shape
            return lambda feeds: [np.resize(call(feeds)[0], first)]
    run = Stale()
    """
    several = [golden for golden in shipped("ADD") if golden.later_calls]
    write_op(tmp_path / "calls", "ADD", several, "none")
    ran = check(tmp_path, backend(tmp_path, source), "--goldens", tmp_path / "calls", *AMPLE)
    assert told(ran) == {("fails when a call follows one of other shapes; passes on a fresh load", "", "")}


def test_known_failures_and_none_at_all_cost_no_experiment(tmp_path, goldens):
    log, baseline = tmp_path / "asked", tmp_path / "baseline.yaml"
    name = planted(tmp_path, "out += len(x) == 3", f"print(case.id, file=open({str(log)!r}, 'a'))")
    words = name, "--goldens", goldens, "--op", "ABS", "--baseline", baseline
    check(tmp_path, *words, "--update-baseline")
    log.unlink()
    known = check(tmp_path, *words, *AMPLE)
    assert known.status == 0 and known.rows("wrong") and sorted(log.read_text().split()) == sorted(known.verdicts)


def test_where_and_how_need_no_experiment(tmp_path, goldens):
    ran = diagnosed(tmp_path, goldens, "MAX_POOL_2D", "out[1:] = out[:1]", "--experiments", 0)
    assert told(ran) == {("", "every batch but the first", "another element's value: the first batch's")}


def test_a_time_below_zero_is_refused():
    ran = opgold("check", "--experiments=-1", "--experiments", 0)
    assert ran.status == 2 and re.search("--experiments.*'-1' is not a time", ran.err)
