"""Deliberately bad backends, and the verdict that each earns."""

import os

import pytest
from commands import backend, check, example, examples_folder, opgold, shipped


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return "--goldens", examples_folder(tmp_path_factory.mktemp("goldens"), "GATHER", "TOPK_V2")


def only_on(case, action):
    return f"""
    def run(case):
        if case.id == {case.id!r}:
            print("about to misbehave")
            {action}
        return right(case)
    """


def test_a_right_backend_passes_everything(tmp_path, small):
    ran = check(tmp_path, backend(tmp_path, "run = right"), *small)
    assert (ran.status, ran.report["format"], set(ran.verdicts.values())) == (0, 1, {"pass"})


@pytest.mark.parametrize(
    ("action", "verdict", "said"),
    [
        ("return [right(case)[0] + 1]", "wrong", "output[0, 0] is 6.0, expected 5.0"),
        ("return [right(case)[0].astype('float64')]", "wrong", "is float64, expected float32"),
        ("return [right(case)[0].ravel()]", "wrong", "has the shape [6], expected [3, 2]"),
        ("return [np.empty((0, 2**30), 'f')]", "wrong", "has the shape [0, 1073741824]"),
        ("return []", "wrong", "0 outputs, expected 1"),
        ("return None", "error", "NoneType, not a list"),
        ("raise KeyError('no kernel')", "error", "KeyError: 'no kernel'"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "crash", "SIGSEGV"),
        ("sys.exit(0)", "crash", "exited with status 0"),
        ("time.sleep(600)", "timeout", "no answer in 3 s"),
    ],
)
def test_a_bad_case_costs_that_case_alone(tmp_path, small, action, verdict, said):
    case = example("GATHER", "rows")
    ran = check(tmp_path, backend(tmp_path, only_on(case, action)), *small, "--timeout", 3)
    (row,) = [row for row in ran.report["results"] if row["verdict"] != "pass"]
    assert (ran.status, row["id"], row["verdict"]) == (1, case.id, verdict)
    assert said in row["detail"] and said in ran.out
    assert "about to misbehave" in row["log"]
    assert "params: float32 [3, 2]" in ran.out and f"--case {case.id}" in ran.out


def test_an_invalid_case_that_returns_is_accepted(tmp_path, small):
    case = example("GATHER", "index_past_the_end")
    ran = check(tmp_path, backend(tmp_path, only_on(case, "return [np.zeros(case.outputs[0].shape, 'f')]")), *small)
    assert (ran.status, [row["id"] for row in ran.rows("accepted")]) == (1, [case.id])
    assert "index_in_range" in ran.out


def test_a_refusal_does_not_fail_the_gate_and_spreads_to_the_cases_it_controls(tmp_path, small):
    control, invalid = example("GATHER", "rows"), example("GATHER", "index_past_the_end")
    name = backend(tmp_path, only_on(control, "raise Refused('not today')"))
    whole = check(tmp_path, name, *small)
    assert (whole.status, whole.verdicts[control.id], whole.verdicts[invalid.id]) == (0, "unsupported", "unsupported")
    alone = check(tmp_path, name, *small, "--case", invalid.id)
    assert alone.verdicts == {invalid.id: "unsupported"}


def test_an_edit_to_the_backend_counts_even_if_its_size_and_time_stay(tmp_path, small):
    for source, status in (("run = right", 0), ("run = print", 1)):
        name = backend(tmp_path, source)
        os.utime(tmp_path / "mine.py", (1e9, 1e9))
        assert check(tmp_path, name, *small).status == status


def test_refusing_everything_earns_nothing(tmp_path, small):
    ran = check(tmp_path, backend(tmp_path, "def run(case): raise Refused('no')"), *small)
    assert (ran.status, set(ran.verdicts.values())) == (1, {"unsupported"})
    assert "No case passed" in ran.out


def test_a_backend_sees_the_contract_and_no_answer(tmp_path):
    source = """
    def run(case):
        params, indices = case.inputs
        assert case.op == "GATHER" and case.attrs.keys() == {"axis", "batch_dims"}
        assert (params.name, indices.name) == ("params", "indices")
        assert params.array.dtype == params.dtype == case.outputs[0].dtype and params.type.isupper()
        assert not hasattr(case.outputs[0], "array") and os.environ["FROM_THE_CALLER"] == "yes"
        assert len(case.feeds) == sum(not tensor.constant for tensor in case.inputs)
        assert params.quant is None or len(params.quant.scales) == len(params.quant.zero_points)
        outputs = evaluate(case.model, case.feeds)
        params.array[...] = params.array.ravel()[:1].reshape(()) if params.array.size else params.array
        return outputs
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FROM_THE_CALLER", "yes")
        ran = check(tmp_path, backend(tmp_path, source), "--op", "gather")
    repeated = {golden.id for golden in shipped("GATHER") if golden.later_calls}
    assert ran.verdicts == {case: "unsupported" if case in repeated else "pass" for case in ran.verdicts} != {}, ran.out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--op", "GAHTER"], "did you mean GATHER"),
        (["--backend", "litret"], "did you mean litert"),
        (["--dtype", "flaot32"], "did you mean float32"),
        (["--op", "split", "--dtype", "string"], "the selection is empty"),
        (["--case", "GATHER-000000000000"], "there is no case"),
        (["--op", "split", "--backend", "absent.py:run"], "there is no file absent.py"),
        (["--op", "split", "--backend", "absent.module:run"], "there is no module absent.module"),
        (["--op", "split", "--backend", "json:laods"], "did you mean loads"),
        (["--shard", "0/2"], "I from 1 to N"),
        (["--update-baseline"], "needs --baseline"),
        (["--goldens", "nowhere"], "is not a folder of goldens"),
    ],
)
def test_a_wrong_call_exits_with_2_and_says_why(words, said):
    ran = opgold("check", *words)
    assert ran.status == 2 and said in ran.err


def test_list_and_show():
    assert "TOPK_V2" in opgold("list", "--op", "top*").out
    shown = opgold("show", example("TOPK_V2", "ties_by_lower_index").id.lower())
    assert "= [1.0, 3.0, 3.0, 2.0, 3.0]" in shown.out and "→ indices: int32 [2] = [1, 2]" in shown.out


@pytest.mark.parametrize("op", ["TOPK_V2", "HASHTABLE_LOOKUP", "SPLIT", "SPLIT_V", "GATHER"])
def test_the_core_tier_passes_on_litert(tmp_path, op):
    ran = check(tmp_path, "litert", "--op", op, "--tier", "core")
    assert len(ran.rows("pass")) == len(ran.verdicts) >= 50
