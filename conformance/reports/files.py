"""The files that a run's reports go to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import combinations
from pathlib import Path

import msgspec

from opgold.goldens.atomic import is_stream, try_writing, write_atomically
from opgold.spec.errors import InputError

from ..judging.report import Report


@dataclass(frozen=True)
class ReportFiles:
    json: Path | None = None
    junit: Path | None = None
    html: Path | None = None
    markdown: Path | None = None

    @property
    def _paths(self) -> dict[str, Path]:
        return {kind: path for kind, path in vars(self).items() if path}

    def check(self, inputs: Iterable[Path], baseline: Path | None) -> None:
        """Before the run: each can be written, and none replaces another or something that the run reads."""
        for path in self._paths.values():
            try_writing(path)
        replaced = [path for path in self._paths.values() if not is_stream(path)]
        for one, other in combinations([*replaced, *filter(None, [baseline])], 2):
            if _same(one, other):
                raise InputError(f"{one} is named twice, and one file would overwrite the other")
        if existing := [path for path in self._paths.values() if path.is_file()]:
            read = {_identity(path) for path in inputs if path.is_file()}
            for path in existing:
                # Which modules a backend imports shows only when it runs.
                if _identity(path) in read or path.resolve().suffix == ".py":
                    raise InputError(f"{path} is an input, and a report would overwrite it")

    def write(self, reports: Sequence[Report]) -> list[InputError]:
        """One that cannot be written does not cost the others."""
        errors = []
        for kind, path in self._paths.items():
            # Each format's module is imported only when it is wanted, and has a function of its own name.
            content = (
                _json(reports[0]) if kind == "json" else getattr(import_module(f"{__package__}.{kind}"), kind)(reports)
            )
            try:
                write_atomically(path, content)
            except InputError as error:
                errors.append(error)
        return errors


def _json(report: Report) -> bytes:
    return msgspec.json.encode(report).replace(b'{"id":', b'\n{"id":') + b"\n"


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()
