"""Judges the files that a device left in a case's folder."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from opgold.goldens.format import Golden
from opgold.spec.tensor import Array, Tensor

from ..backends.poison import room, wrong
from ..judging.outcome import Outcome, Verdict
from ..judging.verdict import BackendFailure, clipped, judge, of_calls, refused
from ..semantics.recipes import as_rounded
from .case_folder import call_folder, output_file

RESULT = "result.txt"
MAX_TEXT_BYTES = 64 << 10

_FAILURES: dict[str, Verdict] = {"error": "error", "crash": "crash", "timeout": "timeout"}
_OUTPUT = re.compile(r"output_[0-9]+\.bin")
_RESULT = re.compile(r"\s*(refused|error|crash|timeout)\b[\s:]*(.*)", re.DOTALL | re.IGNORECASE | re.ASCII)
_DIM = re.compile(r"[0-9]{1,9}")


def judge_folder(home: Path, golden: Golden, profile: str, rounding: str) -> Outcome:
    returned: list[Sequence[Array]] = [()]
    if not golden.later_calls:
        return _judge_call(home, golden, profile, rounding, returned)
    alone = (replace(call, recipe=None, later_calls=()) for call in as_rounded(golden, rounding).calls())
    # Micro's answers are in place now, and a call alone would not give them again.
    rounding = "double" if rounding == "micro" else rounding
    return of_calls(
        golden, (_judge_call(call_folder(home, at), c, profile, rounding, returned) for at, c in enumerate(alone))
    )


def _judge_call(home: Path, golden: Golden, profile: str, rounding: str, returned: list[Sequence[Array]]) -> Outcome:
    """`returned` ends with the outputs of the call before, and gets this one's."""
    # Memory cards change the case of names.
    files = {path.name.lower(): path for path in home.iterdir() if path.is_file()} if home.is_dir() else {}
    found = {name for name in files if _OUTPUT.fullmatch(name)}
    if RESULT in files:
        return _stated(_text(files[RESULT]), golden, has_outputs=bool(found))
    wanted = [output_file(position) for position in range(len(golden.outputs))]
    if not found:
        return Outcome("missing", f"there is neither {wanted[0]} nor {RESULT}")
    if golden.invalid:
        return judge(golden, [], profile, rounding)
    if absent := [name for name in wanted if name not in found]:
        return Outcome("missing", f"there is no {absent[0]}")
    if len(found) != len(wanted):
        return Outcome("wrong", f"{len(found)} outputs, expected {len(wanted)}")
    try:
        arrays = [_output(files, name, golden, position) for position, name in enumerate(wanted)]
    except BackendFailure as failure:
        return failure.outcome
    returned.append(arrays)
    return judge(golden, arrays, profile, rounding, before=returned[-2])


def _text(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(MAX_TEXT_BYTES)


def _stated(text: str, golden: Golden, has_outputs: bool) -> Outcome:
    if not (stated := _RESULT.match(text)):
        return Outcome(
            "error", f"{RESULT} must be UTF-8 and begin with refused, error, crash or timeout: {text[:80]!r}"
        )
    word, reason = stated[1].lower(), stated[2]
    if word in _FAILURES:
        return Outcome(_FAILURES[word], clipped(reason) or f"{RESULT} says {word}")
    if has_outputs:
        return Outcome("error", f"{RESULT} says refused, but there are outputs too")
    return refused(golden, reason)


def _output(files: Mapping[str, Path], name: str, golden: Golden, position: int) -> Array:
    declared, size = golden.outputs[position], files[name].stat().st_size
    shape = _shape(files.get(name.removesuffix("bin") + "shape"), declared)
    # Under fp16 another shape may be right. One that is neither is wrong, whatever the file holds.
    if shape not in [tensor.shape for tensor in (declared, *golden.half_outputs[position : position + 1])]:
        raise wrong(f"{declared.name} has the shape {list(shape)}, expected {list(declared.shape)}")
    if declared.type == "STRING":
        if size > room(golden.case(), declared):
            raise wrong(f"{name} has {size:,} bytes, more than its strings can take")
    elif size != (expected := math.prod(shape) * declared.element.width):
        raise wrong(f"{name} has {size:,} bytes, expected {expected:,}")
    try:
        return Tensor(declared.name, declared.type, shape, data=files[name].read_bytes()).view()
    except ValueError as error:
        raise wrong(f"{name} does not have the layout of {declared.size} strings: {error}") from None


def _shape(path: Path | None, declared: Tensor) -> tuple[int, ...]:
    if not path:
        return declared.shape
    text = _text(path)
    dims = text.strip().strip("[]()").replace(",", " ").split()
    if not all(map(_DIM.fullmatch, dims)):
        raise BackendFailure(Outcome("error", f"{path.name} is not a list of whole numbers: {text[:80]!r}"))
    return tuple(map(int, dims))
