"""--case-file in each command, and a file's custom ops, alone and in a model."""

import json
import shutil

import numpy as np
import pytest
from case_files import EXAMPLES, case_file, goldens_of
from commands import backend, check, opgold
from in_pytest import run_pytest, suite
from programs import blank

from opgold.conformance.judging.compare import compare
from opgold.conformance.tflite.builder import build_model
from opgold.conformance.tflite.reader import ModelFile
from opgold.goldens.reader import GoldenSet
from opgold.spec.errors import InputError
from opgold.spec.program import Custom, Graph, Node, Program

CONVOLUTION, CUSTOM, KERNEL = EXAMPLES / "convolution.yaml", EXAMPLES / "custom_op.yaml", f"{EXAMPLES}/swish.py:kernel"


def test_check_and_show(tmp_path):
    assert [*check(tmp_path, "litert", "--case-file", CONVOLUTION).verdicts.values()] == ["pass"] * 12
    source = """
    def run(case):
        (y,) = right(case)
        return [y[:, ::-1] if case.attrs["padding"] == "VALID" and case.inputs[0].type == "INT16" else y]
    """
    ran = check(tmp_path, backend(tmp_path, source), "--case-file", CONVOLUTION)
    assert ran.status == 1 and len(ran.rows("wrong")) == 2
    assert all("convolution.yaml, line 3 (type int16" in row["layer"] for row in ran.rows("wrong"))
    assert f"--case-file {CONVOLUTION}" in ran.report["rerun"]
    shown = opgold("show", ran.rows("wrong")[0]["id"], "--case-file", CONVOLUTION)
    assert "line 3 (type int16" in shown.out


def test_generate_and_export_need_no_tensorflow(tmp_path, monkeypatch):
    (tmp_path / "tensorflow.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert opgold("generate", "--case-file", CUSTOM, "--out", tmp_path / "kept").status == 0
    assert len(check(tmp_path, KERNEL, "--goldens", tmp_path / "kept").rows("pass")) == 4
    assert opgold("export", tmp_path / "c", "--format", "c", "--case-file", CUSTOM).status == 0
    assert '"SCALEDSWISH"' in (tmp_path / "c/opgold_cases.c").read_text()
    assert opgold("export", tmp_path / "files", "--case-file", CUSTOM).status == 0
    for golden in GoldenSet(tmp_path / "kept").goldens("SCALEDSWISH"):
        (tmp_path / "files" / golden.id / "output_0.bin").write_bytes(golden.outputs[0].data)
    verified = opgold("verify", tmp_path / "files")
    assert verified.status == 0 and "8 pass" in verified.out


def test_pytest_takes_a_case_file(tmp_path):
    out = run_pytest(suite(tmp_path, swish=f"--backend {KERNEL} --case-file {CUSTOM}")).stdout
    assert "4 passed, 4 skipped" in out, out


def test_the_file_is_not_overwritten_nor_dropped(tmp_path):
    path = shutil.copy(CONVOLUTION, tmp_path)
    for words in (("--json", path), ("--goldens", tmp_path), ("--case-file", CUSTOM)):
        assert opgold("check", "--case-file", path, *words).status == 2
    assert (tmp_path / CONVOLUTION.name).read_text() == CONVOLUTION.read_text()


def custom(folder, body, definition="name: Mine", case="op: Mine"):
    (folder / "mine.py").write_text(
        f"import numpy as np\ndef answer(case):\n    x = case.inputs[0].array\n    {body}\n"
    )
    text = (
        f"custom_ops: [{{answer: 'mine.py:answer', {definition}}}]\ncases: [{{{case}, inputs: {{x: {{shape: [9]}}}}}}]"
    )
    return goldens_of(case_file(folder, text))


def test_a_custom_op_s_model_has_its_name_and_typed_options(tmp_path):
    options = "options: {gain: 1.0, n: 2, fast: false, mode: 'a', dims: [1], Name: no}"
    (golden,) = custom(
        tmp_path, "return [x]", f"name: Sin, {options}", "op: Sin, options: {gain: 3, mode: 010, dims: [4, 5]}"
    )
    (node,) = ModelFile(golden.model).program.graphs[0].nodes
    expected = {"gain": 3.0, "n": 2, "fast": False, "mode": "010", "dims": [4, 5], "Name": "no"}
    assert (golden.op, node.custom.code) == ("CUSTOM_SIN", "Sin")
    assert (
        json.dumps(node.attrs, sort_keys=True)
        == json.dumps(golden.attrs, sort_keys=True)
        == json.dumps(expected, sort_keys=True)
    )


@pytest.mark.parametrize("default", ["'1.5'", "'true'", "1.5.0"])
def test_a_default_of_doubtful_type_is_refused(tmp_path, default):
    with pytest.raises(InputError, match=r"line 2: options\.beta: "):
        custom(tmp_path, "return [x]", f"name: Mine, options: {{beta: {default}}}")


def test_a_custom_op_s_outputs_and_tolerance(tmp_path):
    body = "x *= 2; return [x[:4], x.argmax()]"
    (golden,) = custom(
        tmp_path, body, "name: Mine, tolerance: {absolute: 0.1}", "op: Mine, outputs: {y: {}, at: {type: int32}}"
    )
    x = golden.inputs[0].view()
    assert not compare(golden, [2 * x[:4] + 0.09, np.array(x.argmax(), np.int32)])
    assert compare(golden, [2 * x[:4] + 0.11, np.array(x.argmax(), np.int32)])
    assert compare(golden, [2 * x[:4], np.array(x.argmax() + 1, np.int32)])


@pytest.mark.parametrize(
    ("body", "case", "told"),
    [
        ("return [1 / 0]", "op: Mine", "line 3: the function of Mine raised ZeroDivisionError at mine.py, line 4"),
        ("return x", "op: Mine", "must return a list of 1 arrays, not ndarray"),
        ("return [x / 3]", "op: Mine, type: int8", "output, which is int8, cannot hold: round and clamp"),
        ("return [x + 300.0]", "op: Mine, type: int8", "cannot hold"),
        ("return [x", "op: Mine", "line 2: answer: loading mine.py raised SyntaxError"),
        ("return [x]", "op: Mine, options: {beta: 1}", "`beta` is not an option of MINE"),
    ],
)
def test_a_custom_op_s_mistakes(tmp_path, body, case, told):
    with pytest.raises(InputError, match=told):
        custom(tmp_path, body, case=case)


MODEL_BACKEND = """
from opgold.conformance.tflite.reader import ModelFile

def run(case):
    graph = ModelFile(case.model).program.graphs[0]
    if len(case.feeds) > 1:
        raise Refused("chains only")
    (x,) = case.feeds
    for node in graph.nodes:
        if node.custom:
            fused = BUG and node is not graph.nodes[0]
            x = x / (1 + np.exp(-(1 if fused else node.attrs["beta"]) * x))
        else:
            x = {"NEG": np.negative, "TANH": np.tanh}[node.op](x)
    return [x]
"""


def test_a_model_s_custom_layers_are_tested_alone_and_with_their_neighbours(tmp_path):
    swish = Node("SCALEDSWISH", {"beta": 2.0}, (1,), (2,), custom=Custom("ScaledSwish"))
    nodes = (Node("NEG", {}, (0,), (1,)), swish, Node("TANH", {}, (2,), (3,)))
    model = tmp_path / "m.tflite"
    model.write_bytes(
        build_model(Program((Graph(tuple(blank(f"t{at}", [3, 40]) for at in range(4)), nodes, (0,), (3,)),)))
    )
    file = case_file(tmp_path, f"custom_ops: [{{name: ScaledSwish, answer: '{EXAMPLES}/swish.py:answer'}}]")
    right = check(tmp_path, backend(tmp_path, f"BUG = False{MODEL_BACKEND}"), "--model", model, "--case-file", file)
    assert (right.status, right.report["untested"]) == (0, [])
    assert {row["op"] for row in right.rows("pass")} == {"NEG", "SCALEDSWISH", "TANH", "GRAPH"}
    wrong = check(tmp_path, backend(tmp_path, f"BUG = True{MODEL_BACKEND}"), "--model", model, "--case-file", file)
    assert wrong.status == 1 and "smallest part that fails: layer 0+1" in wrong.out
    assert "has no `cases`" in opgold("check", "--case-file", file).err
