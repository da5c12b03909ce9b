"""Reads what c/opgold_runner.c printed, out of whatever else the serial line carried."""

import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from opgold.spec.errors import InputError

from ..judging.outcome import FAILURES, VERDICTS, Answers, Outcome, Unrepeated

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


def judge_log(log: str, stamp: str, cases: Sequence[str]) -> Answers:
    """An outcome for every case. `cases` is in the order in which they run."""
    lines = [*_intact(log)]
    ours = [line for line in lines if line[2].lower() == stamp]
    if not ours:
        cause = "it comes from another export: build and flash this one" if lines else "it has no line from the runner"
        raise InputError(f"the log answers no case: {cause}")
    answers: dict[str, Outcome] = {}
    stops: dict[str, Unrepeated] = {}  # Of cases that have not run through since.
    unrepeated: list[Unrepeated] = []
    positions = {case.lower(): position for position, case in enumerate(cases)}
    booted, running, since = 0, len(cases), 0

    def stopped(until: int) -> None:
        if running < len(cases):
            case, aftermath = cases[running], log[since:until].strip()[:MAX_AFTERMATH]
            stops[case] = Unrepeated(
                case, "crash", "the log stops during this case", aftermath, (*cases[booted:running],)
            )

    for line in ours:
        head, word, detail = (*line[3].split(" ", 2), "", "")[:3]
        if head.lower() == "start" and word.isdecimal():
            stopped(line.start())
            booted = running = int(word)
        elif head.lower() == "end":
            running = len(cases)
        elif head.lower() in positions and word.lower() in VERDICTS:
            running = positions[head.lower()]
            case, verdict = cases[running], VERDICTS[VERDICTS.index(word.lower())]
            if case in stops:
                unrepeated.append(stops.pop(case))
            # Of several boots, a failure stands.
            if case not in answers or answers[case].verdict not in FAILURES:
                answers[case] = Outcome(verdict, detail)
            running += 1
        since = line.end()
    stopped(len(log))
    crashes = {case: Outcome("crash", stop.detail, stop.log) for case, stop in stops.items()}
    unheard = Outcome("missing", "the log has no intact line for it")
    return Answers(dict.fromkeys(cases, unheard) | answers | crashes, unrepeated)


def _intact(log: str) -> Iterator[re.Match[str]]:
    return (line for line in _LINE.finditer(log) if zlib.crc32(line[1].encode().lower()) == int(line[4], 16))
