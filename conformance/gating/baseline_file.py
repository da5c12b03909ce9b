"""Reads a baseline of either format, and writes the later one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec
import yaml

from opgold.goldens.atomic import write_atomically
from opgold.goldens.format import CaseId
from opgold.spec.errors import InputError, suggestion
from opgold.spec.yaml_file import read_yaml

from .baseline import Baseline, Header, Listed, Listing
from .patterns import Pattern, case_lines, parse_line, pattern_line

FORMAT = 2
_VERDICTS: tuple[Listed, ...] = get_args(Listed)
_VERBATIM = ("reason", "backend", "name")
_WIDTH = 100
"""YAML breaks a line at the first space past this."""


class _Group(msgspec.Struct, forbid_unknown_fields=True):
    reason: str = ""
    cases: list[CaseId] = []


class _KnownInFormat1(msgspec.Struct):
    known: dict[str, dict[Listed, list[_Group]]]


def open_baseline(path: Path, profile: str, rounding: str, dialect: str, updating: bool) -> Baseline:
    blank = Header(profile=profile, rounding=rounding, dialect=dialect)
    if not path.exists() and not updating:
        raise InputError(f"there is no baseline {path}; --update-baseline writes one")
    written = read_yaml(path) if path.exists() else None
    if written is None and updating:
        return Baseline(blank)
    if not isinstance(written, dict):
        raise InputError(f"{path} is not a baseline: it should be a mapping that starts with `format:`")
    try:
        try:
            written = _tidied(written, "")
        except _Misread:
            written = _tidied(yaml.load(path.read_bytes(), _VerbatimLoader), "")
        baseline = _parsed(written)
    except (InputError, msgspec.ValidationError) as error:
        raise InputError(f"{path}: {error}") from None
    for setting in ("profile", "rounding", "dialect"):
        if (recorded := getattr(baseline.header, setting)) != getattr(blank, setting):
            raise InputError(
                f"{path} was recorded with --{setting} {recorded}, and this run has {getattr(blank, setting)}."
                " Verdicts differ between them, so each needs a baseline of its own"
            )
    if not (baseline.header.runs or updating):
        raise InputError(f"{path} has no `runs`, so it does not say which cases passed; --update-baseline adds them")
    return baseline


def _parsed(written: dict[str, Any]) -> Baseline:
    version, known = written.pop("format", None), written.pop("known", None)
    if str(version) not in ("1", str(FORMAT)):
        raise InputError(f"unknown baseline format {version!r}; this opgold reads formats 1 and {FORMAT}")
    if key := next((key for key in written if key not in Header.__struct_fields__), None):
        raise InputError(f"{key!r} is not a key{suggestion(key, (*Header.__struct_fields__, 'known'))}")
    baseline = Baseline(msgspec.convert(written, Header, strict=False), is_migrated=str(version) == "1")
    if baseline.is_migrated:
        for verdicts in msgspec.convert({"known": known or {}}, _KnownInFormat1).known.values():
            for verdict, groups in verdicts.items():
                baseline.cases |= {case: Listing(verdict, group.reason) for group in groups for case in group.cases}
        return baseline
    for listing, text in _listed_lines(known or []):
        line = parse_line(text)
        baseline.cases |= dict.fromkeys(line.cases, listing)
        for op in line.ops:
            baseline.patterns.setdefault(op, []).append((line.pattern, listing))
    return baseline


def _listed_lines(known: Any) -> Iterator[tuple[Listing, str]]:
    if not (isinstance(known, list) and all(isinstance(finding, dict) for finding in known)):
        raise InputError("known: expected a list, each of whose items has a `reason` and verdicts")
    for finding in known:
        reason = finding.pop("reason", "")
        for verdict, lines in finding.items():
            if verdict not in _VERDICTS:
                hint = suggestion(verdict, (*_VERDICTS, "reason")) or f": {', '.join(_VERDICTS)}"
                raise InputError(f"known: {verdict!r} is not a verdict{hint}")
            for line in lines if isinstance(lines, list) else [lines]:
                if not isinstance(line, str):
                    raise InputError(f"known: {line} under `{verdict}` is neither a pattern nor cases")
                yield Listing(verdict, reason), line


class _Misread(Exception):
    """YAML took text, such as `0412` or `no`, for something else."""


class _VerbatimLoader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        for key, value in node.value:
            if str(key.value).lower() in _VERBATIM and isinstance(value, yaml.ScalarNode):
                value.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


def _tidied(value: Any, key: str) -> Any:
    """Names in any letter case, and keys left empty by someone who deleted their last entry."""
    if key in _VERBATIM:
        if isinstance(value, list | dict):
            raise InputError(f"the {key} {value} is not text; put it in quotes")
        if not isinstance(value, str):
            raise _Misread
        return value
    if isinstance(value, dict):
        tidy = {}
        for name, item in value.items():
            if (folded := str(name).lower()) in tidy:
                raise InputError(f"the key {name!r} is repeated")
            if item is not None or folded in _VERBATIM:
                tidy[folded] = _tidied(item, folded)
        return tidy
    if isinstance(value, list) and key in ("cases", "case", "sample"):
        return [case for item in value for case in _cases(item)]
    if isinstance(value, list):
        return [_tidied(item, key) for item in value if item is not None or key not in _VERDICTS]
    return (value.upper() if key == "op" else value.lower()) if isinstance(value, str) else value


def _cases(line: Any) -> list[str]:
    if cases := parse_line(str(line)).cases:
        return cases
    raise InputError(f"{line!r} is not a case's id")


def write_baseline(path: Path, baseline: Baseline) -> None:
    header = msgspec.json.decode(msgspec.json.encode(baseline.header))
    targets: list[object] = []
    for selection in (run["selection"] for run in header["runs"]):
        if "case" in selection:
            selection["case"] = case_lines(selection["case"])
        if "target" in selection:
            # YAML writes one object once, however many runs have it.
            targets.append(selection["target"])
            selection["target"] = targets[targets.index(selection["target"])]
    top = {"format": FORMAT} | {key: value for key, value in header.items() if value}
    text = "# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.\n"
    for part, flow in ((top, None), ({"known": _findings(baseline)}, False)):
        text += yaml.dump(
            part, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=_WIDTH, default_flow_style=flow
        )
    write_atomically(path, text)


def _findings(baseline: Baseline) -> list[dict[str, object]]:
    """One for each reason. Ops that share a pattern share its line."""
    ops: dict[Listing, dict[Pattern, list[str]]] = {}
    for op, patterns in sorted(baseline.patterns.items()):
        for pattern, listing in patterns:
            ops.setdefault(listing, {}).setdefault(pattern, []).append(op)
    cases: dict[Listing, list[str]] = {}
    for case, listing in baseline.cases.items():
        cases.setdefault(listing, []).append(case)
    lines = {
        listing: sorted(
            [*(pattern_line(own, pattern) for pattern, own in ops.get(listing, {}).items())]
            + (sorted if baseline.is_short else case_lines)(cases.get(listing, ())),
            key=lambda line: (not line.endswith(" always"), line.split()[0], " where " not in line, line),
        )
        for listing in {*ops, *cases}
    }
    findings: dict[object, dict[str, object]] = {}
    for listing in sorted(lines, key=lambda listing: (_VERDICTS.index(listing.verdict), lines[listing], listing)):
        blank: dict[str, object] = {"reason": listing.reason}
        findings.setdefault(listing.reason or (listing.verdict,), blank)[listing.verdict] = lines[listing]
    return list(findings.values())
