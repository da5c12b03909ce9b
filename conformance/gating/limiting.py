"""Finds the limits that shut out the cases which a backend refused, and keep those that it took."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.ordinary import data_types
from opgold.spec.scope import by_name
from opgold.spec.target import Limits
from opgold.spec.targeting import broadcasts, is_grouped, is_hybrid

MAX_LOST = 4
"""Taken cases that a limit may shut out for each refused one."""
MIN_FOR_A_NUMBER = 3
"""Fewer refused cases than this may have the largest dim or an odd option by chance."""
MAX_LISTED = 8
"""An option with more values than this gets a range, or one value."""

Key: TypeAlias = tuple[Any, ...]
"""The path to a limit, such as ("options", "stride_h") or ("max_shape", "weights", -1)."""
_Made: TypeAlias = dict[Key, set[str]]
"""The kinds of the cuts that were made in each."""


class Sample(NamedTuple):
    taken: bool
    needs: dict[Key, set[Any]]
    """The values that each limit must allow."""


class _Cut(NamedTuple):
    key: Key
    kind: Literal["among", "min", "max"]
    allows: Callable[[Any], bool]

    def keeps(self, sample: Sample) -> bool:
        return all(map(self.allows, sample.needs.get(self.key, ())))


def sample_of(case: Case, taken: bool) -> Sample:
    needs: dict[Key, set[Any]] = {}
    for call in case.calls:
        for key, value in _needs(case.during(call)):
            needs.setdefault(key, set()).add(value)
    return Sample(taken, needs)


def _needs(layer: Case) -> Iterator[tuple[Key, Any]]:
    """The plainest limits first, since they win a tie."""
    spec, tensors = load_spec(layer.op), [tensor for tensor in (*layer.inputs, *layer.outputs) if tensor]
    yield from ((("types",), kind) for kind in data_types(layer))
    yield ("max_rank",), max(len(tensor.shape) for tensor in tensors)
    yield ("hybrid",), is_hybrid(layer)
    yield from ((("encodings",), tensor.encoding) for tensor in tensors)
    yield ("broadcasts",), broadcasts(layer)
    yield ("grouped",), is_grouped(layer)
    inputs = by_name(spec.inputs, layer.inputs)
    for name in (name for name, declared in spec.inputs.items() if declared.optional):
        yield ("given", name), not any(inputs.get(name, ()))
        yield ("omitted", name), any(inputs.get(name, ()))
    yield from ((("constant", name), not tensor.constant) for name, own in inputs.items() for tensor in own if tensor)
    for name, option in layer.attrs.items():
        items = option if isinstance(option, list) else [option]
        yield from ((("options", name), item) for item in items if name in spec.attrs)
    for name, own in (inputs | by_name(spec.outputs, layer.outputs)).items():
        for shape in (tensor.shape for tensor in own if tensor):
            yield from ((("max_shape", name, axis), shape[axis]) for axis in range(-len(shape), 0))


def limits_for(samples: Sequence[Sample], only: Collection[str] = ()) -> Limits:
    """With `only`, just limits of those names, and none that loses a case."""
    made, left = _greedily(samples, only, 0 if only else MAX_LOST)
    if 2 * sum(each.taken for each in left) < sum(each.taken for each in samples):
        # What it refuses has no key, and limits that do fit are coincidences.
        made, left = _greedily(samples, only, 0)
    written: dict[str, Any] = {}
    for key, kinds in made.items():
        _write(written, key, kinds, {value for each in left if each.taken for value in each.needs.get(key, ())})
    return msgspec.convert(written, Limits)


def _greedily(samples: Sequence[Sample], only: Collection[str], max_lost: int) -> tuple[_Made, Sequence[Sample]]:
    """The cheapest limit first."""
    made: _Made = {}
    while best := max(_rated(samples, only, max_lost), key=lambda rated: rated[0], default=None):
        cut = best[1]
        made.setdefault(cut.key, set()).add(cut.kind)
        samples = list(filter(cut.keeps, samples))
    return made, samples


def _rated(
    samples: Sequence[Sample], only: Collection[str], max_lost: int
) -> Iterator[tuple[tuple[bool, float], _Cut]]:
    taken, refused = ([each for each in samples if each.taken == wanted] for wanted in (True, False))
    for key in dict.fromkeys(key for each in refused for key in each.needs if not only or key[0] in only):
        for cut in _cuts(key, taken, refused):
            shut = sum(not cut.keeps(each) for each in refused)
            if shut >= (MIN_FOR_A_NUMBER if _is_number(key, taken) else 1):
                lost = sum(not cut.keeps(each) for each in taken)
                if lost <= max_lost * shut and lost < len(taken):
                    yield (not lost, shut / (1 + lost)), cut


def _is_number(key: Key, samples: Sequence[Sample]) -> bool:
    values = (value for each in samples for value in each.needs.get(key, ()))
    return key[0] in ("max_shape", "options") and not isinstance(next(values, 0), str | bool)


def _cuts(key: Key, taken: Sequence[Sample], refused: Sequence[Sample]) -> Iterator[_Cut]:
    if key[0] in ("hybrid", "broadcasts", "grouped", "constant", "given", "omitted"):
        yield _Cut(key, "among", lambda needed: not needed)
        return
    if not (seen := {value for each in taken for value in each.needs.get(key, ())}):
        return
    doubted = sorted({value for each in refused for value in each.needs.get(key, ())} & seen)
    if isinstance(min(seen), float):
        # No kernel takes a list of floats. It may take just one, such as a beta of 1.
        if len(seen) == 1:
            yield _Cut(key, "among", seen.__contains__)
        return
    if not isinstance(min(seen), str | bool):
        yield _Cut(key, "max", max(seen).__ge__)
        if key[0] == "max_shape":
            return
        if key[0] == "options":
            yield _Cut(key, "min", min(seen).__le__)
        if len(seen) <= MAX_LISTED:
            yield from (_Cut(key, "max", value.__gt__) for value in doubted if value > min(seen))
        if key[0] == "max_rank" or len(seen) > MAX_LISTED:
            return
    yield _Cut(key, "among", seen.__contains__)
    yield from (_Cut(key, "among", (seen - {value}).__contains__) for value in doubted if len(seen) > 1)


def _write(written: dict[str, Any], key: Key, kinds: set[str], seen: set[Any]) -> None:
    """As tight as the taken cases that are left."""
    match key:
        case ("hybrid" | "broadcasts" | "grouped" as name,):
            written[name] = False
        case ("constant" | "given" | "omitted" as listed, name):
            written.setdefault(listed, []).append(name)
        case ("max_rank",):
            written["max_rank"] = max(seen)
        case ("max_shape", name, axis):
            shape = written.setdefault("max_shape", {}).setdefault(name, [])
            shape[:0] = [None] * (-axis - len(shape))
            shape[axis] = max(seen, default=0)
        case ("options", name):
            values = sorted(value.lower() if isinstance(value, str) else value for value in seen)
            is_range = "among" not in kinds and len(values) > 1
            ends = {kind: values[0 if kind == "min" else -1] for kind in sorted(kinds, reverse=True) if is_range}
            written.setdefault("options", {})[name] = ends or (values[0] if len(values) == 1 else values)
        case (name,):
            written[name] = sorted(seen)
