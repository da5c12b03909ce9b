"""--model, for every command that takes it."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opgold.goldens.spool import Spool

from ..corpus.cutting import Cut, ModelCutter
from ..corpus.parts import REVISION
from ..reports.console import progress
from .options import PROFILES


@contextmanager
def model_as_goldens(args: argparse.Namespace, *, joined: bool = False) -> Iterator[tuple[Spool, Cut]]:
    """`joined` adds windows of layers and the whole model to the single layers."""
    # An export may be judged under any profile and rounding.
    profile, rounding = getattr(args, "profile", None), getattr(args, "rounding", None)
    main = ModelCutter(args.model, args.layers or slice(None), profile or "standard")
    with tempfile.TemporaryDirectory(prefix="opgold-") as folder:
        spool, cuts = Spool(Path(folder), REVISION if joined else 1), list[Cut]()
        for cutter in (main, *([] if args.layers else main.other_signatures())):
            if joined:
                tensors = Path(tempfile.mkdtemp(dir=folder))
                cutter.with_parts(
                    tensors, [profile] if profile else PROFILES, single_rounding=rounding in (None, "single")
                )
            with progress(f"cutting {args.model.name}", len(cutter.program.graphs[0].nodes)) as advance:
                cuts.append(cutter.cut(args.input if cutter is main else [], spool.add, advance))
        whole, *others = cuts
        for cut in reversed(cuts):
            for case, origin in cut.origins.items():
                spool.by_id[case].origin = origin
        for cut in others:
            whole.take(cut)
        yield spool, whole
