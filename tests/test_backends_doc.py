import re
import runpy

from ways_in import ROOT, goldens, outcome, shared_library

from opgold.conformance.backends import library


def snippet(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / "backends.md").read_text(), re.DOTALL)[1]


def answers(run):
    return {(golden.dtype == "float32", outcome(run, golden).verdict) for golden in goldens("NEG")}


def test_the_python_function_passes(tmp_path):
    (tmp_path / "mine.py").write_text(snippet("python"))
    assert answers(runpy.run_path(str(tmp_path / "mine.py"))["run"]) == {(True, "pass"), (False, "unsupported")}


def test_the_c_kernel_passes(tmp_path):
    (tmp_path / "mine.c").write_text(snippet("c"))
    run = library.start(str(shared_library(tmp_path / "libmine.so", tmp_path / "mine.c")), {})
    assert answers(run) == {(True, "pass"), (False, "unsupported")}
