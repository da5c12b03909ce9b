"""The goldens inside someone else's pytest suite."""

import pytest
from commands import ROOT, backend, check, example, examples_folder, shipped
from in_pytest import run_pytest


@pytest.mark.parametrize("words", [(), ("-n", "2")], ids=["alone", "xdist"])
def test_the_example_suite_passes(words):
    done = run_pytest(ROOT, "examples/pytest_suite", *words)
    # A plain function cannot be called again on one loaded model.
    repeated = [bool(golden.later_calls) for golden in shipped("SPLIT") if "tflite" in golden.dialects]
    assert f"{repeated.count(False)} passed, {repeated.count(True)} skipped" in done.stdout, done.stdout


def test_crashes_refusals_and_the_baseline(tmp_path):
    crashing, refused = example("GATHER", "past_32_bits"), example("GATHER", "batch_of_one")
    source = f"""
    def run(case):
        case.id == {crashing.id!r} and os.abort()
        if case.id == {refused.id!r}:
            raise Refused("no batches")
        return right(case)
    """
    name = backend(tmp_path, source)
    check(
        tmp_path,
        name,
        "--goldens",
        examples_folder(tmp_path / "few", "GATHER"),
        "--baseline",
        tmp_path / "known.yaml",
        "--update-baseline",
    )
    (tmp_path / "test_mine.py").write_text("""
import pytest
pytestmark = pytest.mark.opgold("--backend mine.py:run --goldens few")
def test_bare(opgold_case):
    opgold_case.check()
@pytest.mark.opgold("--baseline known.yaml")
def test_gated(opgold_case):
    opgold_case.check()
""")
    out = run_pytest(tmp_path).stdout
    assert f"FAILED test_mine.py::test_bare[{crashing.id}]" in out and "SIGABRT" in out
    assert "1 failed" in out and "2 skipped, 1 xfailed" in out


def test_other_runs_import_nothing_of_substance(tmp_path):
    (tmp_path / "test_other.py").write_text("""
import sys
def test_modules():
    loaded = {name for name in sys.modules if name.startswith("opgold.")}
    assert loaded == {"opgold.conformance", "opgold.conformance.pytest_plugin"}
""")
    assert "1 passed" in run_pytest(tmp_path).stdout
