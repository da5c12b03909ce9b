"""Several calls and scratch, through `lib:`, `cmd:` and both exports."""

import json
import subprocess
import sys

import numpy as np
import pytest
from commands import check, opgold
from programs import add_called
from test_programs import RELEASED, RESIZED, SAME, stored
from ways_in import C_TESTS, EXAMPLES, cc, shared_library

from opgold.spec.case import question_id

ONCE, GROWING = add_called(((2, 3), (2, 3))), add_called(((2, 3), (2, 3)), ((4, 5), (4, 5)), ((1, 2), (1, 2)))
KERNEL = C_TESTS / "keeping_kernel.c"
MAIN = """
#include <stdio.h>
#include "opgold_runner.h"
static void print(const char *line) { fputs(line, stdout); }
int main(void) { opgold_run_cases(print, 0); return 0; }
"""


def rows(report):
    return {row["id"]: (row["verdict"], row.get("detail", "")) for row in report["results"]}


def verified(folder, *words):
    opgold("verify", folder / "out", "--json", folder / "verified.json", *words)
    return rows(json.loads((folder / "verified.json").read_text()))


def through_library(folder, goldens, *kernel):
    return rows(check(folder, f"lib:{shared_library(folder / 'libkernel.so', *kernel)}", *goldens).report)


def through_firmware(folder, goldens, *kernel):
    assert opgold("export", folder / "out", "--format", "c", *goldens).status == 0
    (folder / "main.c").write_text(MAIN)
    program = cc(folder / "firmware", *(folder / "out").glob("*.c"), folder / "main.c", *kernel)
    (folder / "log").write_bytes(subprocess.run([program], capture_output=True, check=True).stdout)
    return verified(folder, "--log", folder / "log")


@pytest.mark.parametrize("through", [through_library, through_firmware])
@pytest.mark.parametrize(
    ("fault", "once", "growing", "said"),
    [
        ("NONE", "pass", "pass", ""),
        ("OVERRUN", "wrong", "wrong", "scratch"),
        ("UNDERRUN", "wrong", "wrong", "scratch"),
        ("UNCLEARED", "wrong", "wrong", "call 1 of 3"),
        ("STALE", "pass", "wrong", "call 2 of 3"),
        ("GREEDY", "unsupported", "unsupported", "scratch"),
    ],
)
def test_a_c_kernel_has_guarded_scratch_and_state(tmp_path, through, fault, once, growing, said):
    found = through(tmp_path, stored(tmp_path, ONCE, GROWING), KERNEL, f"-DFAULT={fault}")
    verdict, detail = found[question_id(GROWING)]
    assert (found[question_id(ONCE)][0], verdict) == (once, growing) and said in detail
    if through is through_library and growing == "wrong":
        assert ("passes on a fresh load" in detail) == (fault == "STALE")


def test_a_released_kernel_on_a_board_is_never_handed_several_calls(tmp_path):
    verdict, detail = through_firmware(tmp_path, stored(tmp_path, SAME), RELEASED / "kernel.c")[question_id(SAME)]
    assert verdict == "unsupported" and "3 calls" in detail


def test_a_program_that_says_so_takes_several_calls(tmp_path):
    name = f"cmd:{sys.executable} {EXAMPLES / 'cmd_backend/tflite_backend.py'} ai_edge_litert"
    assert [*check(tmp_path, name, *stored(tmp_path, ONCE, SAME, RESIZED)).verdicts.values()] == ["pass"] * 3


def test_files_hold_several_calls_only_when_asked(tmp_path):
    ran = opgold("export", tmp_path / "out", *stored(tmp_path, ONCE, GROWING))
    assert "Left out 1 case of several calls" in ran.out + ran.err
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"export.json", question_id(ONCE)}


def test_each_exported_call_is_judged(tmp_path):
    case = question_id(GROWING)
    opgold("export", tmp_path / "out", "--calls", *stored(tmp_path, GROWING))
    first = tmp_path / "out" / case
    for number, home in enumerate((first, first / "call_1", first / "call_2"), 1):
        verdict, detail = verified(tmp_path)[case]
        assert verdict == "missing" and f"call {number} of 3" in detail
        assert (home / json.loads((home / "case.json").read_text())["model"]).is_file()
        sums = np.fromfile(home / "input_0.bin", "f") + np.fromfile(home / "input_1.bin", "f")
        sums.tofile(home / "output_0.bin")
    assert verified(tmp_path)[case][0] == "pass"
    (sums + 1).tofile(home / "output_0.bin")
    assert verified(tmp_path)[case][0] == "wrong"
