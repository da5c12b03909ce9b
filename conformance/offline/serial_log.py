"""Reads what c/opgold_runner.c printed, out of whatever else the serial line carried."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from opgold.spec.errors import InputError

from ..judging.outcome import FAILURES, VERDICTS, Outcome

MAX_BYTES = 256 << 20
MAX_AFTERMATH = 1000

_MARK = "@opgold1"
_LINE = re.compile(rf"{_MARK} (([0-9a-f]{{8}}) ([^@*\r\n]{{1,400}})) \*([0-9a-f]{{8}})", re.IGNORECASE | re.ASCII)


def read_log(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
    return data.decode(errors="replace")


def judge_log(log: str, stamp: str, cases: Sequence[str]) -> tuple[dict[str, Outcome], list[str]]:
    """An outcome for every case, and notes. `cases` is in the order in which they run."""
    lines = [*_intact(log)]
    ours = [line for line in lines if line[2].lower() == stamp]
    if not ours:
        cause = "it comes from another export: build and flash this one" if lines else "it has no line from the runner"
        raise InputError(f"the log answers no case: {cause}")
    answers: dict[str, Outcome] = {}
    crashes: dict[str, Outcome] = {}
    positions = {case.lower(): position for position, case in enumerate(cases)}
    running, since = len(cases), 0

    def stopped(until: int) -> None:
        if running < len(cases):
            aftermath = log[since:until].strip()[:MAX_AFTERMATH]
            crashes[cases[running]] = Outcome("crash", "the log stops during this case", aftermath)

    for line in ours:
        head, word, detail = (*line[3].split(" ", 2), "", "")[:3]
        if head.lower() == "start" and word.isdecimal():
            stopped(line.start())
            running = int(word)
        elif head.lower() == "end":
            running = len(cases)
        elif head.lower() in positions and word.lower() in VERDICTS:
            running = positions[head.lower()]
            # Of several boots, a failure stands.
            if cases[running] not in answers or answers[cases[running]].verdict not in FAILURES:
                answers[cases[running]] = Outcome(VERDICTS[VERDICTS.index(word.lower())], detail)
            running += 1
        since = line.end()
    stopped(len(log))
    unheard = Outcome("missing", "the log has no intact line for it")
    return dict.fromkeys(cases, unheard) | crashes | answers, [*_notes(crashes.keys() & answers.keys())]


def _intact(log: str) -> Iterator[re.Match[str]]:
    return (line for line in _LINE.finditer(log) if zlib.crc32(line[1].encode().lower()) == int(line[4], 16))


def _notes(cases: Iterable[str]) -> Iterator[str]:
    return (f"The log stops once during {case}, but the case ran through after another boot." for case in sorted(cases))
