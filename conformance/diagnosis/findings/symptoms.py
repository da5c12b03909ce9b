"""What a failure looks like, in words that hold for any op."""

import re

from opgold.spec.types import TYPES

from ...judging.report import Result

MAX_MESSAGE = 160

_CALL = re.compile(r"call (\d+) of \d+: ")
_WRONG = {
    r"^\d+ outputs, expected": "the wrong number of outputs",
    r"^\S+ has the shape ": "the wrong shape",
    r"^\S+ is \S+, expected [a-z<]\S*$": "the wrong type",
    r"^\S+ is biased ": "biased rounding",
    # A kernel that strays shows now as one of these and now as another.
    r"was never written|differs between two runs": "wrong values",
    r"^\S+ is off by |elements differ\)|^\S+ has an index |, differs\b(?! between)": "wrong values",
}
_VARIABLE = re.compile(
    rf"(?i:\b(?:{'|'.join(TYPES)}|object)\b)"
    r"|\[[\d, ]*\]|\([\d, ]+\)|0x[0-9a-f]+|(?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"
)


def message(result: Result, text: str) -> str:
    """The first line, without what varies from case to case: the op, types, shapes and numbers."""
    line = text.strip().partition("\n")[0].replace(result.id, "…")
    line = re.sub(rf"(?<![A-Za-z\d]){re.escape(result.op)}(?![A-Za-z\d])", "…", line, flags=re.IGNORECASE)
    return _VARIABLE.sub("…", line)[:MAX_MESSAGE]


def symptom(result: Result) -> str:
    call = _CALL.match(result.detail)
    detail = result.detail[call.end() :] if call else result.detail
    if result.verdict == "unsupported":
        return f"refuses: {message(result, detail.removeprefix('its control is refused: '))}"
    detail, fresh, _ = detail.partition("; that call passes on a fresh load")
    detail = detail.partition("; on a fresh load it is")[0]
    known = (words for pattern, words in _WRONG.items() if result.verdict == "wrong" and re.search(pattern, detail))
    return (next(known, None) or message(result, detail)) + (", after an earlier call" if fresh else "")


def is_distinctive(result: Result, words: str) -> bool:
    """Whether failures of other ops that look like this one are likely to have its cause."""
    return result.verdict not in ("crash", "timeout") and words not in ("wrong values", "the wrong shape")
