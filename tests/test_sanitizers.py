import re

import pytest
from commands import check
from ways_in import C_TESTS, example, shared_library

CASE = example("NEG", "floats")


def checked(folder, how, built_with, *options):
    flags = [f"-fsanitize={built_with}"] if built_with else []
    library = shared_library(folder / "neg.so", "-g", f"-DHOW={how}", *flags, C_TESTS / "straying.c")
    return check(folder, f"lib:{library}", *options)


@pytest.mark.parametrize(
    ("how", "place"),
    [
        ("PAST_INPUT", f"past the end of {CASE.inputs[0].name}, at byte {len(CASE.inputs[0].data) + 2} of"),
        ("BEFORE_INPUT", f"before the start of {CASE.inputs[0].name}, at byte -1"),
        ("PAST_SCRATCH", "past the end of its scratch, at byte 13 of 13"),
    ],
)
def test_a_stray_read_passes_alone_and_is_placed_under_the_sanitizer(tmp_path, how, place):
    assert checked(tmp_path, how, None, "--case", CASE.id).status == 0
    (row,) = checked(tmp_path, how, "address", "--case", CASE.id, "--backend-option", "sanitize=address").rows("crash")
    assert place in row["detail"] and "straying.c" in row["detail"]
    assert "ERROR: AddressSanitizer" in row["log"].splitlines()[0]
    assert "READ of size 1" in row["log"] and "SUMMARY: AddressSanitizer" in row["log"]


def test_an_overrun_in_the_c_library_is_put_down_to_its_caller(tmp_path):
    ran = checked(tmp_path, "IN_MEMSET", "address", "--case", CASE.id, "--backend-option", "sanitize=address")
    assert re.search(r"straying.c:\d+ in opgold_run, past the end of output", ran.rows("crash")[0]["detail"])


def test_undefined_behaviour_ends_the_case(tmp_path):
    ran = checked(tmp_path, "INTO_OVERFLOW", "undefined", "--case", CASE.id, "--backend-option", "sanitize=undefined")
    (row,) = ran.rows("crash")
    assert "signed-integer-overflow" in row["detail"] and "runtime error" in row["log"].splitlines()[0]


def test_a_sound_kernel_passes_under_both(tmp_path):
    selection = "--op", "NEG", "--dtype", "float32", "--tier", "core", "--jobs", 1
    ran = checked(
        tmp_path, "NOWHERE", "address,undefined", *selection, "--backend-option", "sanitize=address,undefined"
    )
    assert ran.status == 0 and len(ran.rows("pass")) > 20


@pytest.mark.parametrize(
    ("built_with", "option", "said"),
    [
        ("address", None, "add --backend-option sanitize=address"),
        (None, "sanitize=address", "link it with -fsanitize=address"),
        (None, "sanitize=adress", "did you mean address"),
        (None, "sanitise=address", "its one option is sanitize"),
    ],
)
def test_a_mismatch_is_named(tmp_path, built_with, option, said):
    ran = checked(tmp_path, "NOWHERE", built_with, "--case", CASE.id, *(["--backend-option", option] if option else []))
    assert ran.status == 2 and said in ran.err
