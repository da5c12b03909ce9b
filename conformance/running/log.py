"""The file that takes a worker's standard output and error."""

import os
import re

from .protocol import MAX_LOG_BYTES

_SEARCHED_BYTES = 256 << 10
_REPORT = re.compile(rb"^(==\d+==ERROR: \w+Sanitizer|[^\n]{1,400}: runtime error: )", re.MULTILINE)
_SUMMARY = re.compile(r"^SUMMARY: (\w+Sanitizer: .*)", re.MULTILINE)
_OWN_FRAME = re.compile(r"^ +#\d+ 0x\w+ in (?!__interceptor|__asan)(\S+) (\S+)", re.MULTILINE)
_PLACE = re.compile(r"^opgold: that is (.*)", re.MULTILINE)


def take_log(descriptor: int) -> str:
    """What was printed since the last call: its end, or the heart of a sanitizer's report.

    The file is in append mode, so emptying it is safe.
    """
    size = os.lseek(descriptor, 0, os.SEEK_END)
    if not size:
        return ""
    printed = os.pread(descriptor, _SEARCHED_BYTES, max(0, size - _SEARCHED_BYTES))
    os.ftruncate(descriptor, 0)
    if size <= MAX_LOG_BYTES:
        return printed.decode(errors="replace").strip()
    if report := _REPORT.search(printed):
        text = printed[report.start() :].decode(errors="replace")
        closing = [found[0][:400] for pattern in (_SUMMARY, _PLACE) if (found := pattern.search(text))]
        return "\n".join([text[: MAX_LOG_BYTES - 1000].partition("\nSUMMARY: ")[0].strip(), "[…]", *closing])
    return "[…]" + printed[-MAX_LOG_BYTES:].decode(errors="replace").strip()


def sanitizer_summary(log: str) -> str:
    if not (summary := _SUMMARY.search(log)):
        return ""
    text = summary[1].strip()
    if "interceptor" in text and (frame := _OWN_FRAME.search(log)):
        # It names its own memcpy, and not the caller.
        text = " ".join([*text.split()[:2], frame[2], "in", frame[1]])
    place = _PLACE.search(log)
    # To the sanitizer a guard is just poisoned memory.
    return f"{text}, {place[1]}".replace("use-after-poison", "access") if place else text
