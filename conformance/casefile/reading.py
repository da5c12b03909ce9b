"""Reads a case file, and crosses its lists into single requests."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import TypeAlias

from opgold.spec.errors import InputError
from opgold.spec.loader import spec_files
from opgold.spec.yaml_file import read_yaml_nodes

from ..semantics.custom_ops import CustomOp
from .custom_ops import read_custom_ops
from .outline import Outline, outline_of
from .written import Written

FORMAT = 1
MAX_CASES = 4096

_FILE_KEYS = ("format", "cases", "custom_ops")
_CASE_KEYS = ("op", "type", "inputs", "outputs", "options", "seed")
_INPUT_KEYS = ("shape", "type", "constant", "values", "range", "scale", "scales", "zero_point", "axis")
_OUTPUT_KEYS = ("shape", "type", "scale", "scales", "zero_point", "axis")

Place: TypeAlias = tuple[str, ...]
Choice: TypeAlias = tuple[dict[Place, Written], list[str]]
"""Values by their keys, and the words for those among them that were picked from several."""


@dataclass(frozen=True)
class Request:
    """One case, as it is written."""

    entry: Written
    outline: Outline
    values: Mapping[Place, Written]
    picked: str

    def section(self, *place: str) -> dict[str, Written]:
        return {keys[-1]: value for keys, value in self.values.items() if keys[:-1] == place}


@dataclass(frozen=True)
class CaseFile:
    path: Path
    custom_ops: list[CustomOp]
    requests: list[Request]


def read_case_file(path: Path) -> CaseFile:
    if not (root := read_yaml_nodes(path)):
        raise InputError(f"{path}: it is empty. A case file starts with `format: {FORMAT}`")
    whole = Written(root, path, root.start_mark.line + 1)
    # Before the keys are checked, since a later format may have others.
    written = {name.lower(): value for name, value in whole.fields().items()} if whole.is_mapping else {}
    if "format" not in written:
        raise whole.mistake(f"a case file starts with `format: {FORMAT}`")
    if written["format"].number() != FORMAT:
        raise written["format"].mistake(f"this opgold reads {FORMAT}, not {written['format'].spelt()}")
    fields = whole.fields(_FILE_KEYS)
    custom_ops = read_custom_ops(fields["custom_ops"]) if "custom_ops" in fields else []
    requests: list[Request] = []
    for entry in fields["cases"].entries() if "cases" in fields else ():
        requests += _requests(entry, custom_ops, len(requests))
    return CaseFile(path, custom_ops, requests)


def _requests(entry: Written, custom_ops: Sequence[CustomOp], earlier: int) -> list[Request]:
    fields, requests = entry.fields(_CASE_KEYS), list[Request]()
    for key in ("op", "inputs"):
        if key not in fields:
            raise entry.mistake(f"a case needs `{key}`")
    by_name: dict[str, str | CustomOp] = {**{op: op for op in spec_files()}, **{op.code: op for op in custom_ops}}
    for op in fields["op"].choices():
        outline = outline_of(by_name[op.one_of(by_name, "an op, nor one of `custom_ops`")], fields)
        for values, picked in _crossed(entry, [*_factors(fields, outline)], earlier + len(requests)):
            requests.append(Request(entry, outline, values, ", ".join(picked)))
    return requests


def _factors(fields: Mapping[str, Written], outline: Outline) -> Iterator[list[Choice]]:
    for key in ("type", "seed"):
        if key in fields:
            yield _choices((key,), fields[key].choices())
    for side, names, keys in (("inputs", outline.inputs, _INPUT_KEYS), ("outputs", outline.outputs, _OUTPUT_KEYS)):
        tensors = fields[side].fields(names, f"an {side[:-1]} of {outline.op}") if side in fields else {}
        for name, written in tensors.items():
            yield _tensor_choices((side, name), written, keys)
    options = fields["options"].settings(outline.options, f"an option of {outline.op}") if "options" in fields else {}
    for name, written in options.items():
        yield _choices(("options", name), written.choices(of_lists=isinstance(outline.sample(name), list)))


def _choices(place: Place, values: Sequence[Written]) -> list[Choice]:
    label = " ".join(place[1:] or place)
    return [({place: value}, [f"{label} {value.spelt()}"] if len(values) > 1 else []) for value in values]


def _tensor_choices(place: Place, written: Written, keys: Sequence[str]) -> list[Choice]:
    if not all(item.is_mapping or item.is_none for item in written.items or [written]):
        raise written.mistake(f"write {{shape: {written.spelt()}}} or {{values: {written.spelt()}}}")
    choices: list[Choice] = []
    for whole, picked in _choices(place, written.choices()):
        if (tensor := whole[place]).is_none:
            choices.append(({}, picked))
            continue
        factors = [
            _choices((*place, key), [value] if key in ("values", "scales") else _of_key(key, value))
            for key, value in tensor.settings(keys).items()
        ]
        choices += [(whole | own, picked + more) for own, more in _crossed(tensor, factors, len(choices))]
    return choices


def _of_key(key: str, value: Written) -> list[Written]:
    return value.choices(of_lists=key in ("shape", "range"))


def _crossed(where: Written, factors: Sequence[Sequence[Choice]], earlier: int) -> Iterator[Choice]:
    if (count := earlier + math.prod(map(len, factors))) > MAX_CASES:
        raise where.mistake(f"with these lists crossed there are {count:,} cases, past the limit of {MAX_CASES:,}")
    for row in product(*factors):
        values = {place: value for own, _ in row for place, value in own.items()}
        yield values, [words for _, picked in row for words in picked]
