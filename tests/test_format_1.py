"""Files and programs of the first release. They are frozen: every later release must read and run them."""

import shutil
import sys

from commands import ROOT, backend, check, opgold
from ways_in import shared_library

from opgold.goldens.reader import GoldenSet

FROZEN = ROOT / "tests" / "format_1"

# The backend of which the baseline and the report were made.
SOURCE = """
def run(case):
    if case.op == "SPLIT":
        raise Refused("no kernel")
    outputs = right(case)
    return [outputs[0] + 1] if case.op == "GATHER" and outputs[0].dtype == "int64" else outputs
"""


def test_the_goldens_are_read_and_judged(tmp_path):
    lines = sum(len(path.read_text().splitlines()) for path in (FROZEN / "goldens").glob("*.jsonl"))
    seen = {}
    for words in (["--profile", "exact"], ["--profile", "fp16"], ["--dialect", "nnapi"], ["--dialect", "nnacl"]):
        seen |= check(tmp_path, "reference", "--goldens", FROZEN / "goldens", *words).verdicts
    assert len(seen) == lines and set(seen.values()) == {"pass"}


def test_the_baseline_gates_and_keeps_its_reasons(tmp_path):
    baseline = shutil.copy(FROZEN / "baseline.yaml", tmp_path)
    words = backend(tmp_path, SOURCE), "--goldens", FROZEN / "goldens"
    assert check(tmp_path, *words).status == 1
    for extra in ([], ["--update-baseline"], ["--strict"]):
        ran = check(tmp_path, *words, "--baseline", baseline, *extra)
        assert ran.status == 0 and {row["reason"] for row in ran.rows("wrong")} == {"off by one"}


def test_the_report_opens_whole(tmp_path):
    ran = opgold("report", FROZEN / "report.json", "--html", tmp_path / "page.html", "--junit", tmp_path / "junit.xml")
    assert ran.status == 1 and "is 4294967302, expected 4294967301" in ran.out
    assert "params: int64 [1] = [4294967301]" in (tmp_path / "page.html").read_text()


def test_every_released_id_is_still_there():
    goldens, released = GoldenSet(), 0
    for op, *digests in map(str.split, (FROZEN / "ids.txt").read_text().splitlines()):
        assert {f"{op}-{digest}" for digest in digests} <= {entry.id for entry in goldens.entries(op)}
        released += len(digests)
    assert released == 25_745


def test_the_exports_are_verified():
    for folder, words in (("files", []), ("c", ["--log", FROZEN / "exports/c/serial.log"])):
        ran = opgold("verify", FROZEN / "exports" / folder, *words)
        assert ran.status == 0 and "3 cases: 3 pass" in ran.out


def test_the_c_library_runs(tmp_path):
    library = shared_library(tmp_path / "libreleased.so", FROZEN / "programs/kernel.c")
    ran = check(tmp_path, f"lib:{library}", "--op", "GATHER", "--op", "SPLIT", "--op", "ADD", "--op", "GRAPH")
    assert ran.status == 0 and {row["op"] for row in ran.rows("pass")} == {"GATHER", "SPLIT", "ADD"}


def test_the_cmd_program_runs(tmp_path):
    program = f"cmd:{sys.executable} {FROZEN / 'programs/tflite_backend.py'} ai_edge_litert"
    ran = check(tmp_path, program, "--op", "TOPK_V2", "--op", "GRAPH", "--tier", "core", "--max-cases", 60)
    assert ran.status == 0 and {row["op"] for row in ran.rows("pass")} == {"TOPK_V2", "GRAPH"}
