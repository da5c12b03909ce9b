"""Which failures look alike."""

import re

from ..judging.outcome import Outcome

WRONG_VALUES = "wrong values"
BIASED = "biased"
_VARYING = re.compile(r"\[.*?\]|\(.*?\)|-?\d[\w,.]*|(?s:\n.*)")


def symptom_of(outcome: Outcome) -> str:
    """Failures with different symptoms are not taken for one another."""
    detail = re.sub(r"^call \d+ of \d+: |; (that call passes on|on) a fresh load.*", "", outcome.detail)
    if outcome.verdict in ("pass", "crash", "timeout", "missing"):
        return outcome.verdict
    if outcome.verdict == "wrong" and (outcome.differences or " is biased " in detail):
        return WRONG_VALUES if outcome.differences else BIASED
    return f"{outcome.verdict} {_VARYING.sub('', detail)[:80]}"
