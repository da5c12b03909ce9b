"""How much of a dialect the specs describe. For any other op, a golden only assumes that it behaves as in TFLite."""

from collections.abc import Iterable

from .case import TFLITE
from .loader import load_spec, spec_files


def describes(op: str, dialect: str) -> bool:
    """Whether the op's definition says what that runtime does."""
    return dialect == TFLITE or (op in spec_files() and dialect in load_spec(op).dialects)


def assumed_note(ops: Iterable[str], dialect: str) -> str:
    """For a report on a run of these ops: which part of it is assumed. Empty where none is."""
    run = sorted(set(ops))
    described = [op for op in run if describes(op, dialect)]
    assumed = [op for op in run if op not in described]
    if not assumed:
        return ""
    if not described:
        which = "any op of this run"
    elif len(assumed) <= len(described):
        which = ", ".join(assumed)
    else:
        which = f"{len(assumed)} of this run's {len(run)} ops (all but {', '.join(described)})"
    return f"opgold does not describe {dialect} for {which}: those cases assume that it behaves as TFLite does."
