"""The aims that every op gets whatever its faults are: lengths, patterns and styles, for each type and width."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from opgold.spec.case import TFLITE
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.types import TYPES

from .aim import Aim
from .drawing import STYLES, Choose, patterns_of

TAILS = (4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129)
FEW_TAILS = (7, 16, 17, 33)
EVERY_TAIL = 95
"""64 + 16 + 8 + 4 + 3: a kernel that steps down through vector widths takes each of its loops."""
ROWS = (257, 1025)
DEEP_LENGTHS = (127, 128, 255, 256, 513, 1023)
LONG_ROW = 4097
PAST_64_KIB = 65_536 + 75
MAX_SLOTS = 6


def common_slots(seen: Sequence[str]) -> list[str]:
    """The dims worth sweeping, those along a last axis first."""
    slots = [slot for slot, _ in Counter(seen).most_common(MAX_SLOTS)]
    return sorted(slots, key=lambda slot: slot.endswith("[:-1]"))


def data_types(spec: Spec, dialect: str = TFLITE) -> dict[str, dict[str, str]]:
    """Each type of the data operand, with the pins that bring it about."""
    written = spec.inputs[spec.data_name].type
    if written in TYPES:
        return {written: {}}
    return {kind: {written: kind} for row in spec.signatures(dialect) for kind in row[written]}


def main_types(kinds: Sequence[str]) -> list[str]:
    """Those that most backends have. They get every sweep, and the others what the size budget leaves."""
    return [kind for kind in kinds if kind in (kinds[0], "float32", "int8")]


def sweeps(spec: Spec, slots: Sequence[str], dialect: str = TFLITE) -> Iterator[Aim]:
    types, patterns = data_types(spec, dialect), patterns_of(spec)
    deep = spec.depth > 1
    next_slot = cycle(slots or [None]).__next__

    def aim(kind: str, slot: str | None, length: int, pattern: str = "distinct", style: str = "generic") -> Aim:
        if deep and pattern == "distinct" and TYPES[kind].family == "int" and TYPES[kind].bits > 16 and length % 4 == 1:
            # Distinct values of a wide integer are moderate, and a tail loop may mishandle the upper bytes alone.
            pattern = "wide"
        notes = [dialect, kind, f"{slot}={length}" if slot else "", pattern, style]
        origin = Origin("sweep", " ".join(note for note in notes if note not in ("", TFLITE, "distinct", "generic")))
        return Aim(origin, {**types[kind], "pattern": pattern, "style": style}, slot, length, dialect=dialect)

    if spec.brief:
        yield from (aim(*arguments) for arguments in _brief_sweeps(list(types), patterns, slots))
        return
    main = {*(types if deep else main_types(list(types)))}
    for kind in types:
        for pattern in patterns:
            if pattern == "specials" and TYPES[kind].family == "int":
                continue
            if kind in main or pattern not in ("distinct", "rising", "falling", "runs"):
                yield aim(kind, None, 0, pattern)
            if pattern in ("distinct", "runs") or deep or (kind in main and pattern in ("ties", "specials")):
                yield aim(kind, next_slot(), 37 if pattern != "distinct" else 19, pattern)
            if deep and slots and not spec.moves and pattern in ("ties", "specials", "neighbours"):
                yield aim(kind, slots[0], 300, pattern)
        if TYPES[kind].family == "int" and TYPES[kind].bits <= 16 and not spec.moves:
            for style in STYLES[1:]:
                yield aim(kind, next_slot(), 21, style=style)
    if not slots:
        return
    # Kernels that only move data are written per element width. Those that compute differ for floats too.
    classes: dict[object, list[str]] = {}
    for kind in types:
        element = TYPES[kind]
        key = kind if deep and not spec.moves else (element.width, spec.moves or element.family == "int")
        classes.setdefault(key, []).append(kind)
    for kinds in classes.values():
        # Two values, or sixteen, cannot show where an element came from.
        next_kind = cycle([kind for kind in kinds if TYPES[kind].bits >= 8 and kind != "bool"] or kinds).__next__
        full = not main.isdisjoint(kinds)
        for length in TAILS if full else FEW_TAILS:
            for slot in slots if deep and length % 2 else [slots[0] if length % 2 else next_slot()]:
                yield aim(next_kind(), slot, length)
        for slot in slots if full else slots[:1]:
            yield aim(next_kind(), slot, EVERY_TAIL)
        for slot in slots if deep else slots[:2] if full else slots[:1]:
            yield aim(next_kind(), slot, ROWS[0])
        if full:
            yield aim(next_kind(), slots[0], ROWS[1])
        if deep and dialect == TFLITE:
            for length in DEEP_LENGTHS:
                yield aim(next_kind(), next_slot(), length)
    usual = next(iter(types))
    narrow = next((kind for kind in ("int8", "uint8", "int16", "float32", "int32") if kind in types), usual)
    for slot in slots:
        for kind in types if deep else dict.fromkeys([usual, narrow]):
            yield aim(kind, slot, 0)
    if dialect == TFLITE:
        for slot in slots if deep else slots[:1]:
            yield aim(narrow, slot, LONG_ROW)
        for slot in slots[: 2 if deep else 1]:
            yield aim(narrow, slot, PAST_64_KIB // TYPES[narrow].width)
        if deep:
            yield aim(usual, slots[0], PAST_64_KIB // TYPES[usual].width)


def _brief_sweeps(
    kinds: Sequence[str], patterns: Sequence[str], slots: Sequence[str]
) -> Iterator[tuple[str, str | None, int, str]]:
    """Each type on a vector loop with a tail, a main one also at its extremes. The first has the rest."""
    usual, main, last_axis = kinds[0], main_types(kinds), next(iter(slots), None)
    for kind in kinds:
        if kind not in main:
            extreme = "extremes" in patterns and TYPES[kind].family == "int"
            yield kind, last_axis, 19, "extremes" if extreme else "distinct"
            continue
        yield kind, last_axis, 19, "wide" if "wide" in patterns and TYPES[kind].family == "int" else "distinct"
    for pattern in patterns:
        for kind in main if pattern == "extremes" else [usual]:
            yield kind, None, 0, pattern
    for slot in slots:
        yield usual, slot, 0, "distinct"
    for slot in slots[:1]:
        yield usual, slot, 4, "distinct"
        yield usual, slot, EVERY_TAIL, "distinct"


def own_aims(spec: Spec) -> Iterator[Aim]:
    for name, pins in spec.aims.items():
        for copy in (1, 2):
            yield Aim(Origin("aim", f"{name} {copy}"), pins)


def any_aim(slots: Sequence[str], choose: Choose, dialect: str = TFLITE) -> Aim:
    """Mostly none; else a dim stretched to a length at which kernels change their ways."""
    if not slots or choose(0, 99) < 75:
        return Aim(dialect=dialect)
    lengths = (*TAILS, 0, EVERY_TAIL, ROWS[0], 300)
    return Aim(slot=slots[choose(0, len(slots) - 1)], length=lengths[choose(0, len(lengths) - 1)], dialect=dialect)
