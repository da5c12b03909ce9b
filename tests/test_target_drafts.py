"""`opgold target` finds the limits that a backend has."""

import pytest
import yaml
from commands import backend, check, opgold

from opgold.conformance.gating.drafting import draft_target
from opgold.conformance.judging.outcome import Outcome
from opgold.goldens.reader import GoldenSet
from opgold.goldens.selection import Selection, select
from opgold.spec.target import Target
from opgold.spec.target_file import read_target, target_text

LIMITED = """
def run(case):
    x = case.inputs[0]
    if case.op == "ABS" or x.type not in ("FLOAT32", "INT32") or (case.op == "NEG" and len(x.shape) > 3):
        raise Refused("no kernel")
    return [output + 1 for output in right(case)] if x.type == "INT32" and WRONG else right(case)
"""
OPS = "--op", "ABS", "--op", "NEG", "--op", "SIGN"


def test_the_draft_holds_all_that_is_taken_and_its_gate_holds(tmp_path):
    name = backend(tmp_path, f"{LIMITED}WRONG = False")
    drafted = opgold("target", "--backend", name, "--jobs", 1, *OPS)
    assert drafted.status == 0 and yaml.safe_load(drafted.out) == {
        "format": 1,
        "ops": ["NEG", "SIGN"],
        "types": ["float32", "int32"],
        "limits": {"NEG": {"max_rank": 3}},
    }
    (tmp_path / "target.yaml").write_text(drafted.out)
    within = check(tmp_path, name, "--target", tmp_path / "target.yaml")
    assert within.status == 0 and set(within.verdicts) == {r["id"] for r in check(tmp_path, name, *OPS).rows("pass")}
    faulty = opgold("target", "--backend", backend(tmp_path, f"{LIMITED}WRONG = True", "faulty"), "--jobs", 1, *OPS)
    assert yaml.safe_load(faulty.out) == yaml.safe_load(drafted.out)


def test_a_backend_that_takes_nothing_gets_no_target(tmp_path):
    ran = opgold("target", "--backend", backend(tmp_path, "def run(case): raise Refused('no')"), "--op", "NEG")
    assert (ran.status, ran.out) == (1, "") and "took none" in ran.err


def ids(**selection):
    return {entry.id for entry in select(GoldenSet(), Selection(**selection)).entries}


@pytest.mark.parametrize(
    ("scope", "limits"),
    [
        ("DIV", "{broadcasts: false, options: {fused_activation_function: [NONE, RELU]}}"),
        ("L2_POOL_2D", "{options: {stride_h: {max: 2}, padding: VALID}}"),
        ("PRELU", "{constant: [alpha], types: [int8]}"),
        ("LOG_SOFTMAX", "{max_shape: {input: [64]}}"),
        ("EMBEDDING_LOOKUP", "{hybrid: false}"),
        ("CONV_3D", "{given: [bias]}"),
        ("DIV with int32", "{broadcasts: false}"),
        ("DEQUANTIZE", "{encodings: [plain, per_tensor]}"),
    ],
)
def test_each_kind_of_limit_is_found_again(tmp_path, scope, limits):
    op = scope.split()[0]
    (path := tmp_path / "target.yaml").write_text(f"format: 1\nvalidates: false\nlimits: {{{scope}: {limits}}}")
    entries, taken = select(GoldenSet(), Selection(op=(op,))).entries, ids(op=(op,), target=read_target(str(path)))
    outcomes = {e.id: Outcome("accepted" if e.invalid else "pass" if e.id in taken else "unsupported") for e in entries}
    draft = draft_target(entries, outcomes, Target())
    path.write_text(target_text(draft.target))
    assert read_target(str(path)) == draft.target and (draft.refused, draft.left_out) == ([], 0)
    assert {e.id for e in entries if not e.invalid} & ids(target=draft.target) == taken
    assert [*draft.target.limits] in ([], [scope.lower()])


def test_a_refusal_that_no_key_explains_stays_inside_and_is_named():
    entries = select(GoldenSet(), Selection(op=("NEG",), target=Target(ordinary=True))).entries
    odd = next(e.id for e in entries if e.dtype == "float32" and e.load().inputs[0].shape[1:] and e.size < 2000)
    draft = draft_target(entries, {e.id: Outcome("unsupported" if e.id == odd else "pass") for e in entries}, Target())
    assert draft.refused == [odd] and draft.left_out == 0
