"""--model, for check and generate."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opgold.goldens.reader import GoldenSet
from opgold.goldens.spool import Spool
from opgold.spec.errors import InputError

from ..corpus.cutting import Cut, ModelCutter
from ..corpus.parts import REVISION
from ..reports.console import progress


@contextmanager
def model_as_goldens(args: argparse.Namespace, *, joined: bool = False) -> Iterator[tuple[GoldenSet, Cut]]:
    """`joined` adds windows of layers and the whole model to the single layers."""
    if getattr(args, "goldens", None):
        raise InputError("--model and --goldens both say where the cases come from: give one")
    cutter = ModelCutter(args.model, args.layers or slice(None), getattr(args, "profile", "standard"))
    with tempfile.TemporaryDirectory(prefix="opgold-") as folder:
        spool = Spool(Path(folder), REVISION if joined else 1)
        if joined:
            cutter.with_parts(Path(folder), single_rounding=getattr(args, "rounding", None) == "single")
        with progress(f"cutting {args.model.name}", len(cutter.program.graphs[0].nodes)) as advance:
            cut = cutter.cut(args.input, spool.add, advance)
        for case, origin in cut.origins.items():
            spool.by_id[case].origin = origin
        yield spool, cut
