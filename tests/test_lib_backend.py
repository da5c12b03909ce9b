import numpy as np
import pytest
from msgspec.structs import replace
from ways_in import C_TESTS, EXAMPLES, example, goldens, in_worker, opgold, outcome, selecting, shared_library

from opgold.conformance.backends import library
from opgold.conformance.backends.poison import POISONS
from opgold.spec.errors import InputError

KERNEL = EXAMPLES / "c_kernel" / "kernel.c"


@pytest.fixture(scope="module")
def misbehaving(tmp_path_factory):
    return str(shared_library(tmp_path_factory.mktemp("c") / "misbehaving.so", C_TESTS / "misbehaving.c"))


@pytest.mark.parametrize("op", ["GATHER", "SPLIT", "ADD"])
def test_the_sound_example_is_exact_and_the_broken_one_fails(op, tmp_path):
    cases = [golden for golden in goldens(op) if op != "ADD" or golden.dtype == "int8"][:150]
    sound = library.start(str(shared_library(tmp_path / "sound.so", KERNEL)), {})
    broken = library.start(str(shared_library(tmp_path / "broken.so", KERNEL, "-DBROKEN")), {})
    assert {outcome(sound, golden, "exact").verdict for golden in cases} == {"pass"}
    assert "wrong" in {outcome(broken, golden).verdict for golden in cases}


def test_a_bare_name_is_a_file_here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shared_library("my kernel.so", KERNEL)
    assert opgold("check", "--backend", "lib:my kernel.so", *selecting(example("GATHER", "index_past_the_end"))) == 0


@pytest.mark.parametrize(
    ("mistake", "verdict", "detail"),
    [
        ("none", "pass", ""),
        ("idle", "wrong", "output[0, 0] was never written (6 of 6 elements)"),
        ("tail", "wrong", "output[2, 1] was never written (1 of 6 elements)"),
        ("accumulate", "wrong", "differs between two runs"),
        ("overrun", "wrong", "wrote past the end of output"),
        ("runaway", "wrong", "wrote past the end of output"),
        ("underrun", "wrong", "wrote before the start of output"),
        ("scribble", "wrong", "modified its input params"),
        ("flatten", "wrong", "has the shape [6], expected [3, 2]"),
        ("huge", "wrong", "has the shape [1073741824]"),
        ("rank", "wrong", "has the rank 99"),
        ("alignment", "error", "returned 7"),
        ("model", "unsupported", "saw the model"),
        ("fail", "error", "out of"),
    ],
)
def test_a_mistake_is_named(misbehaving, monkeypatch, mistake, verdict, detail):
    monkeypatch.setenv("MISTAKE", mistake)
    found = outcome(library.start(misbehaving, {}), example("GATHER", "rows"))
    assert found.verdict == verdict
    assert detail in found.detail


@pytest.mark.parametrize("poison", POISONS)
def test_an_answer_that_looks_like_poison(misbehaving, monkeypatch, poison):
    rows = example("GATHER", "rows")
    params, output = (
        replace(tensor, type="UINT8").holding(np.full(tensor.shape, poison))
        for tensor in (rows.inputs[0], *rows.outputs)
    )
    golden, run = replace(rows, inputs=(params, rows.inputs[1]), outputs=(output,)), library.start(misbehaving, {})
    monkeypatch.setenv("MISTAKE", "none")
    assert outcome(run, golden).verdict == "pass"
    monkeypatch.setenv("MISTAKE", "idle")
    assert "never written" in outcome(run, golden).detail


def test_unwritten_strings(misbehaving, monkeypatch):
    monkeypatch.setenv("MISTAKE", "idle")
    golden = next(golden for golden in goldens("GATHER") if golden.dtype == "string" and not golden.invalid)
    assert "never written" in outcome(library.start(misbehaving, {}), golden).detail


def test_a_refusal_does_not_excuse_an_overrun(misbehaving, monkeypatch):
    monkeypatch.setenv("MISTAKE", "runaway")
    found = outcome(library.start(misbehaving, {}), example("GATHER", "index_past_the_end"))
    assert (found.verdict, "past the end of output" in found.detail) == ("accepted", True)


def test_a_crash_is_one_cases_and_keeps_what_was_printed(misbehaving, monkeypatch):
    monkeypatch.setenv("MISTAKE", "abort")
    cases = [example("GATHER", name) for name in ("rows", "index_past_the_end", "batch_of_one")]
    found = in_worker(f"lib:{misbehaving}", cases)
    assert [each.verdict for each in found] == ["pass", "crash", "pass"]
    assert "last words" in found[1].log


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("int opgold_abi_version(void) { return 1; }", "does not export opgold_run"),
        ("int opgold_abi_version(void) { return 3; } int opgold_run(void) { return 0; }", "ABI version 3"),
    ],
)
def test_a_library_of_another_kind(tmp_path, source, message):
    (tmp_path / "other.c").write_text(source + "\n")
    with pytest.raises(InputError, match=message):
        library.start(str(shared_library(tmp_path / "other.so", tmp_path / "other.c")), {})


@pytest.mark.parametrize(("path", "message"), [("absent.so", "there is no file"), (__file__, "cannot load")])
def test_not_a_library(path, message):
    with pytest.raises(InputError, match=message):
        library.start(path, {})
