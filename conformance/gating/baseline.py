"""The baseline file. docs/ci.md describes it."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
import yaml

from opgold.goldens.atomic import write_atomically
from opgold.goldens.selection import Selection
from opgold.spec.errors import InputError
from opgold.spec.yaml_file import read_yaml

from ..judging.outcome import Breakdown
from ..judging.report import Provenance
from .provenance import Holdings, shipped_among

FORMAT = 1

Listed: TypeAlias = Literal["unsupported", "wrong", "accepted", "error", "crash", "timeout", "missing", "unstable"]
"""A verdict, or `unstable` for a case that has another one from run to run."""

_VERBATIM = ("reason", "backend", "name")


class Group(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    reason: str = ""
    cases: list[Annotated[str, msgspec.Meta(pattern=r"^[A-Z0-9_]+-[0-9a-f]{12}$")]] = []


class Allowance(msgspec.Struct, forbid_unknown_fields=True):
    reason: str = ""


class Run(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A case that it selected, that existed at its revision and that is not listed, passed."""

    revision: Annotated[int, msgspec.Meta(ge=0)]
    selection: Selection = Selection()


class Baseline(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    format: int = FORMAT
    profile: str
    rounding: str = "double"
    dialect: str
    backend: str = ""
    goldens: Provenance | None = None
    runs: list[Run] = []
    unrepeated: dict[Breakdown, Allowance] = {}
    known: dict[str, dict[Listed, list[Group]]] = {}

    def listed(self) -> dict[str, tuple[Listed, str]]:
        """Each case's verdict and reason."""
        return {
            case: (verdict, group.reason)
            for verdicts in self.known.values()
            for verdict, groups in verdicts.items()
            for group in groups
            for case in group.cases
        }

    def admit(self, holdings: Holdings | None, path: Path, updating: bool) -> None:
        """Refuses goldens that it is not for."""
        if not holdings:
            return
        recorded = self.goldens
        if not recorded and updating and holdings.provenance.kind != "shipped":
            # It does not say what it is for, and an update would drop these entries as stale.
            lacking = [case for case in self.listed() if holdings.lacks(case)]
            if lacking and 2 * len(shipped_among(lacking)) > len(self.listed()):
                raise _other_goldens(path, Provenance("shipped"), holdings)
        if recorded and not holdings.are(recorded):
            raise _other_goldens(path, recorded, holdings)


def _other_goldens(path: Path, recorded: Provenance, holdings: Holdings) -> InputError:
    return InputError(
        f"{path} was recorded for other goldens: {recorded}, and this run has {holdings.provenance}."
        " Each needs a baseline of its own"
    )


def open_baseline(path: Path, profile: str, rounding: str, dialect: str, updating: bool) -> Baseline:
    blank = Baseline(profile=profile, rounding=rounding, dialect=dialect)
    if not path.exists() and not updating:
        raise InputError(f"there is no baseline {path}; --update-baseline writes one")
    written = read_yaml(path) if path.exists() else None
    if written is None and updating:
        return blank
    if not isinstance(written, dict):
        raise InputError(f"{path} is not a baseline: it should be a mapping that starts with `format:`")
    try:
        written = _tidied(written, "", path)
    except _Misread:
        written = _tidied(yaml.load(path.read_bytes(), _VerbatimLoader), "", path)
    if written.get("format") != FORMAT:
        raise InputError(
            f"{path}: unknown baseline format {written.get('format')!r}; this opgold reads format {FORMAT}"
        )
    try:
        baseline = msgspec.convert(written, Baseline)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}") from None
    for setting in ("profile", "rounding", "dialect"):
        if (recorded := getattr(baseline, setting)) != getattr(blank, setting):
            raise InputError(
                f"{path} was recorded with --{setting} {recorded}, and this run has {getattr(blank, setting)}."
                " Verdicts differ between them, so each needs a baseline of its own"
            )
    if not (baseline.runs or updating):
        raise InputError(f"{path} has no `runs`, so it does not say which cases passed; --update-baseline adds them")
    return baseline


class _Misread(Exception):
    """YAML took text, such as `0412` or `no`, for something else."""


class _VerbatimLoader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        for key, value in node.value:
            if str(key.value).lower() in _VERBATIM and isinstance(value, yaml.ScalarNode):
                value.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


def _tidied(value: Any, key: str, path: Path) -> Any:
    """Names in any letter case, and keys left empty by someone who deleted their last entry."""
    if key in _VERBATIM:
        if isinstance(value, list | dict):
            raise InputError(f"{path}: the {key} {value} is not text; put it in quotes")
        if not isinstance(value, str):
            raise _Misread
        return value
    if isinstance(value, dict):
        tidy = {}
        for name, item in value.items():
            folded = str(name).upper() if key == "known" else str(name).lower()
            if folded in tidy:
                raise InputError(f"{path}: the key {name!r} is repeated")
            if item is not None or folded in _VERBATIM:
                tidy[folded] = _tidied(item, folded, path)
        return tidy
    if isinstance(value, list):
        return [_tidied(item, key, path) for item in value]
    if isinstance(value, str) and key in ("cases", "case", "sample"):
        op, dash, digest = value.strip().rpartition("-")
        return f"{op.upper()}{dash}{digest.lower()}"
    return (value.upper() if key == "op" else value.lower()) if isinstance(value, str) else value


def write_baseline(path: Path, baseline: Baseline) -> None:
    plain = msgspec.json.decode(msgspec.json.encode(baseline))
    plain = {key: value for key, value in plain.items() if value or key == "known"}
    text = yaml.dump(plain, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=116)
    write_atomically(
        path, f"# An opgold baseline. Edit the reasons: --update-baseline keeps them, but not comments.\n{text}"
    )
