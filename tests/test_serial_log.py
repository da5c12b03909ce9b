import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opgold.conformance.offline.serial_log import judge_log
from opgold.spec.errors import InputError

STAMP = "0123abcd"
CASES = [f"GATHER-00000000000{letter}" for letter in "abcd"]
SAID = ["pass", "wrong", "unsupported", "pass"]


def line(words, stamp=STAMP):
    text = f"{stamp} {words}"
    return f"@opgold1 {text} *{zlib.crc32(text.lower().encode()):08x}\n"


LINES = [line("start 0"), *(line(f"{case} {verdict} why") for case, verdict in zip(CASES, SAID)), line("end")]


def verdicts(log):
    outcomes = judge_log(log, STAMP, CASES).outcomes
    return [outcomes[case].verdict for case in CASES]


@given(st.lists(st.text(), min_size=6, max_size=6), st.sampled_from([str, str.upper, str.lower]), st.booleans())
def test_noise_case_and_line_ends_change_nothing(noise, recased, crlf):
    log = "\ufeff" + "".join(junk + recased(text) for junk, text in zip(noise, LINES))
    assert verdicts(log.replace("\n", "\r\n") if crlf else log) == SAID


def test_a_log_cut_anywhere_blames_one_case_and_passes_no_later_one():
    log = "".join(LINES)
    for length in range(len(LINES[0]), len(log)):
        done = min(log[: length + 1].count("\n") - 1, 4)
        assert verdicts(log[:length]) == (SAID[:done] + ["crash"] + ["missing"] * 3)[:4]


@given(st.integers(0, len("".join(LINES)) - 1), st.text(max_size=2))
def test_a_garbled_line_gives_no_other_verdict(place, garbage):
    log = "".join(LINES)
    found = verdicts(log[:place] + garbage + log[place + 1 :])
    assert all(verdict in (said, "missing") for verdict, said in zip(found, SAID))


@given(st.text())
def test_text_alone_is_no_log(text):
    with pytest.raises(InputError, match="no line from the runner"):
        verdicts(text)


def test_a_boot_loop_blames_one_case_and_keeps_its_last_words():
    outcomes = judge_log(("".join(LINES[:2]) + "bus fault\n") * 3, STAMP, CASES).outcomes
    assert [outcomes[case].verdict for case in CASES] == ["pass", "crash", "missing", "missing"]
    assert outcomes[CASES[1]].log == "bus fault"


def test_a_boot_may_resume_behind_the_crash():
    assert verdicts("".join([*LINES[:2], line("start 2"), *LINES[3:]])) == ["pass", "crash", "unsupported", "pass"]


def test_a_crash_that_the_next_boot_does_not_repeat_is_kept():
    answers = judge_log("".join(LINES[:4] + LINES), STAMP, CASES)
    assert answers.outcomes[CASES[3]].verdict == "pass"
    assert [(each.case, each.verdict, each.after) for each in answers.unrepeated] == [
        (CASES[3], "crash", (*CASES[:3],))
    ]


def test_an_earlier_good_boot_does_not_hide_the_last_ones_crash():
    assert verdicts("".join(LINES + LINES[:1])) == ["crash", *SAID[1:]]


def test_a_failure_in_any_boot_stands():
    passed = line(f"{CASES[1]} pass")
    assert verdicts("".join([passed, *LINES, passed, line("end")])) == SAID


def test_another_exports_lines_count_for_nothing():
    stale = "".join(line(f"{case} pass", "ffffffff") for case in CASES)
    assert verdicts(stale + LINES[0]) == ["crash", "missing", "missing", "missing"]
    with pytest.raises(InputError, match="another export"):
        verdicts(stale)
