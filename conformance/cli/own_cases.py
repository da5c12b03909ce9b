"""--model and --case-file, for every command that takes them."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from opgold.goldens.reader import GoldenSet
from opgold.goldens.spool import Spool
from opgold.spec.errors import InputError

from ..casefile.answering import answered
from ..casefile.reading import CaseFile, read_case_file
from ..corpus.cutting import Cut
from ..reports.console import progress
from ..semantics.custom_ops import defining
from .model import model_as_goldens


@contextmanager
def own_goldens(args: argparse.Namespace, *, joined: bool = False) -> Iterator[tuple[GoldenSet, Cut]]:
    """The model's cases and the file's. `joined` adds the model's windows and the whole of it to its layers."""
    if getattr(args, "goldens", None):
        source = "--model" if args.model else "--case-file"
        raise InputError(f"{source} and --goldens both say where the cases come from: give one")
    file = read_case_file(args.case_file) if args.case_file else None
    if file and not (file.requests or args.model):
        raise InputError(f"{file.path} has no `cases`" + (", and its custom ops no --model" if file.custom_ops else ""))
    with ExitStack() as stack:
        if args.model:
            with defining(file.custom_ops if file else ()):
                spool, cut = stack.enter_context(model_as_goldens(args, joined=joined))
        else:
            # Baselines and messages know a set of goldens by its folder's name.
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="opgold-")), args.case_file.name)
            folder.mkdir()
            spool, cut = Spool(folder), Cut()
        if file:
            cut.notes += _add(file, spool, getattr(args, "profile", None) or "standard")
        yield spool, cut


def _add(file: CaseFile, spool: Spool, profile: str) -> list[str]:
    """Returns notes for the report."""
    weak: dict[str, list[str]] = {}
    with progress(f"filling {file.path.name}", len(file.requests)) as advance:
        for golden, weakness in answered(file, profile, advance):
            if golden.id not in spool.by_id:
                spool.add(golden)
                weak.setdefault(weakness, []).append(golden.origin)
    return [
        f"The case of {origins[0]} shows little: {weakness}."
        + (f" So do {len(origins) - 1:,} more." if origins[1:] else "")
        for weakness, origins in weak.items()
        if weakness
    ]
