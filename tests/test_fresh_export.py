import subprocess

import pytest
from commands import opgold
from ways_in import C_TESTS, EXAMPLES, cc

from opgold.conformance.offline.index import read_index
from opgold.goldens.reader import GoldenSet
from opgold.spec.ordinary import unusual


def drawn(folder, *words):
    ran = opgold("export", folder, "--fresh", *words)
    assert ran.status == 0, ran.err
    return read_index(folder)


def test_a_seed_gives_the_same_new_cases_and_another_gives_others(tmp_path):
    first, again, other = (
        drawn(tmp_path / name, 6, "--op", "PAD", "--op", "GRAPH", "--calls", "--seed", seed)
        for name, seed in (("first", 1), ("again", 1), ("other", 2))
    )
    assert first.cases == again.cases and not {*first.cases} & {*other.cases}
    assert len({*first.cases} - {*first.controls}) >= 12
    assert not {*first.cases} & {entry.id for entry in GoldenSet().entries("PAD")} - {*first.controls}


def test_they_are_drawn_inside_the_target(tmp_path):
    drawn(tmp_path / "cases", 5, "--op", "CONV_2D", "--target", "int8-npu", "--seed", 3, "--calls")
    goldens = GoldenSet(tmp_path / "cases/goldens").goldens("CONV_2D")
    assert len(goldens) == 5 and not any(unusual(golden.case()) or golden.dtype == "float32" for golden in goldens)


def test_a_device_runs_them_and_verify_finds_them(tmp_path):
    folder = tmp_path / "firmware"
    drawn(folder, 10, "--op", "GATHER", "--dtype", "float32", "--tier", "core", "--format", "c", "--seed", 4)
    program = cc(tmp_path / "device", *folder.glob("*.c"), EXAMPLES / "c_kernel/kernel.c", C_TESTS / "host_main.c")
    (tmp_path / "log").write_bytes(subprocess.check_output(program))
    ran = opgold("verify", folder, "--log", tmp_path / "log")
    assert ran.status == 0 and "10 cases" in ran.out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--seed", 1], "--seed needs --fresh"),
        (["--fresh", 2, "--op", "LOGICAL_AND", "--dtype", "float32"], "no new case of LOGICAL_AND"),
        (["--fresh", 2, "--case", "NEG-0123456789ab"], "both say where the cases come from"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, words, said):
    ran = opgold("export", tmp_path / "cases", *words)
    assert ran.status == 2 and said in ran.err
