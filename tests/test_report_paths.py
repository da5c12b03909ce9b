"""Reports overwrite nothing that they should not, and results reach whatever can still be written."""

import os
import subprocess

import pytest
from commands import OPGOLD, backend, example, examples_folder, opgold

CASE = example("NEG", "floats")
LEAVES_A_MARK = "def run(case):\n    open(__file__ + '.ran', 'w').close()\n    return right(case)"


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    backend(folder, "run = right")
    examples_folder(folder / "cases", "NEG")
    (folder / "model.tflite").write_bytes(CASE.model)
    (folder / "program.sh").write_text("exit 1")
    (folder / "link").symlink_to("model.tflite")
    opgold("export", folder / "board", "--case", CASE.id)
    opgold("check", "--case", CASE.id, "--json", folder / "run.json")
    return folder


@pytest.mark.parametrize(
    ("words", "victim"),
    [
        ("check --op NEG --backend mine:run", "mine.py"),
        ("check --op NEG --backend cmd:./program.sh", "program.sh"),
        ("check --goldens cases", "cases/neg.jsonl"),
        ("check --model model.tflite", "link"),
        ("verify board", "board/export.json"),
        ("verify board", f"board/{CASE.id}/case.json"),
        ("report run.json", "./run.json"),
    ],
)
def test_no_report_overwrites_an_input(inputs, words, victim):
    before = (inputs / victim).read_bytes()
    ran = opgold(*words.split(), "--html", victim, cwd=inputs)
    assert (ran.status, (inputs / victim).read_bytes()) == (2, before) and "is an input" in ran.err


def test_a_report_on_standard_output_is_added_to_it(tmp_path):
    (path := tmp_path / "summary.md").write_text("an earlier step\n")
    with path.open("r+") as file:
        file.seek(0, os.SEEK_END)
        subprocess.run([OPGOLD, "check", "--case", CASE.id, "--markdown", "/dev/stdout"], stdout=file, check=True)
    assert path.read_text().startswith("an earlier step\n### ") and path.read_text().count("The gate holds") == 2


@pytest.mark.parametrize(
    "words", ["check --junit file/r.xml", "check --baseline file/k.yaml --update-baseline", "fuzz --cases 5 --out file"]
)
def test_a_bad_path_is_found_before_the_run(tmp_path, words):
    (tmp_path / "file").touch()
    ran = opgold(*words.split(), "--backend", backend(tmp_path, LEAVES_A_MARK), "--op", "NEG", cwd=tmp_path)
    assert ran.status == 2 and "cannot write file/" in ran.err and not (tmp_path / "mine.py.ran").exists()


def test_a_path_that_goes_bad_during_the_run_costs_nothing_else(tmp_path):
    name = backend(tmp_path, LEAVES_A_MARK)
    words = "--json", "mine.py.ran/r.json", "--junit", "r.xml"
    ran = opgold("check", "--backend", name, "--case", CASE.id, *words, cwd=tmp_path)
    assert ran.status == 2 and "1 pass" in ran.out and (tmp_path / "r.xml").exists()


def test_a_reader_that_has_left_costs_no_file(tmp_path):
    gone, pipe = os.pipe()
    os.close(gone)
    words = "--backend", backend(tmp_path, "def run(case): return []"), "--case", CASE.id, "--json", "r.json"
    command = [OPGOLD, "check", *words, "--baseline", "k.yaml", "--update-baseline"]
    subprocess.run(command, stdout=pipe, stderr=pipe, cwd=tmp_path)
    os.close(pipe)
    assert CASE.id in (tmp_path / "r.json").read_text() and CASE.id in (tmp_path / "k.yaml").read_text()
