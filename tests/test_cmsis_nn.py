"""examples/cmsis_nn, on the real library."""

import json
import runpy
import shutil
import subprocess

import pytest
from commands import OPGOLD, ROOT, SHARED, check

CHECKOUT = SHARED / "cmsis-nn"
COVERAGE = runpy.run_path(str(ROOT / "benchmarks/cmsis_coverage.py"))


def make(*settings):
    if not (shutil.which("make") and shutil.which("cc")):
        pytest.skip("there is no make or no C compiler")
    words = ["make", "-sf", ROOT / "examples/cmsis_nn/Makefile", f"OPGOLD_INCLUDE={ROOT}/conformance/c", *settings]
    return subprocess.run(words, capture_output=True, text=True)


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    if not CHECKOUT.is_dir():
        pytest.skip("there is no ../shared/cmsis-nn")
    folder = tmp_path_factory.mktemp("cmsis_nn")
    made = make(f"CMSIS_NN={CHECKOUT}", f"BUILD={folder}", "CFLAGS=-O0 -Werror")
    assert made.returncode == 0, made.stderr
    return f"lib:{folder}/libcmsis_nn.so"


def ops_of(rows):
    return {row["id"].partition("-")[0] for row in rows}


def test_cases_of_each_op_pass(library, tmp_path):
    ops = [f"--op={op}" for op in COVERAGE["OPS"]]
    ran = check(tmp_path, library, *ops, "--dtype", "int8", "--tier", "core", "--max-cases", 25)
    assert ops_of(ran.rows("pass")) == set(COVERAGE["OPS"])
    assert not ops_of(ran.rows("wrong", "error", "crash")) & {"ADD", "MUL", "PAD", "PADV2"}


def test_invalid_cases_are_refused(library, tmp_path):
    ran = check(tmp_path, library, *(f"--op={op}" for op in COVERAGE["OPS"]), "--tier", "invalid")
    assert set(ran.verdicts.values()) == {"pass", "unsupported"}


def test_the_overruns_of_transpose_conv_are_found(library, tmp_path):
    ran = check(tmp_path, library, "--op", "TRANSPOSE_CONV", "--dtype", "int8")
    details = {row["detail"] for row in ran.rows("wrong", "error")}
    assert "the kernel wrote past the end of output" in details
    assert any("of its scratch" in detail for detail in details)


def made_report(folder, goal, *settings):
    if not CHECKOUT.is_dir():
        pytest.skip("there is no ../shared/cmsis-nn")
    report = folder / "report.json"
    done = make(
        f"CMSIS_NN={CHECKOUT}", f"BUILD={folder}", f"OPGOLD={OPGOLD}", f"REPORT=--json {report}", *settings, goal
    )
    assert report.exists(), done.stderr
    return json.loads(report.read_text())["results"]


def test_the_target_holds_no_case_that_is_refused_and_the_recurrent_kernels_are_exact(library, tmp_path):
    words = "--target", ROOT / "examples/cmsis_nn/target.yaml", "--profile", "exact", "--rounding", "micro"
    ran = check(tmp_path, library, *words, "--max-cases", 60)
    assert not [row for row in ran.rows("unsupported") if row.get("promised")]
    sound = {"SVDF", "UNIDIRECTIONAL_SEQUENCE_LSTM", "FULLY_CONNECTED", "ADD"}
    assert sound <= ops_of(ran.rows("pass"))
    assert not sound & ops_of(row for row in ran.rows("wrong", "error", "crash") if not row.get("excused"))


def test_the_sanitizer_names_the_line_that_overruns(tmp_path):
    rows = made_report(tmp_path, "asan", "SELECT=--op TRANSPOSE_CONV --max-cases 40 --experiments 0")
    assert any("arm_" in row.get("detail", "") and "past the end of" in row["detail"] for row in rows)


@pytest.mark.parametrize("board", ["m4", "m55"])
def test_a_sample_runs_on_the_boards(tmp_path, board):
    if not (shutil.which("arm-none-eabi-gcc") and shutil.which("qemu-system-arm")):
        pytest.skip("there is no Arm compiler or no QEMU")
    rows = made_report(tmp_path, board, "CFLAGS=-O1", "CASE_BYTES=600000", "SELECT=--max-cases 25")
    assert len(ops_of(row for row in rows if row["verdict"] == "pass")) == 17
    wrong = ops_of(row for row in rows if row["verdict"] == "wrong")
    assert "TRANSPOSE_CONV" in wrong and not wrong & {"ADD", "PAD", "SVDF"}


def test_a_folder_that_is_no_checkout_is_named(tmp_path):
    made = make(f"CMSIS_NN={tmp_path}", f"BUILD={tmp_path}")
    assert made.returncode != 0
    assert f"there is no {tmp_path}/Include/arm_nnfunctions.h" in made.stderr


def test_gaps_in_coverage_run_over_lines_without_code():
    assert COVERAGE["gaps"]({1: True, 3: False, 7: False, 8: True, 9: False}) == ["3-7", "9"]
