"""--model, for check and generate."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet
from opgold.goldens.writer import write_op
from opgold.spec.errors import InputError

from ..corpus.cutting import Layers, cut_model
from ..judging.report import Untested


def layer_goldens(args: argparse.Namespace) -> tuple[dict[str, list[Golden]], Layers]:
    """By op, and notes on what was left out."""
    layers = cut_model(args.model, args.input)
    by_op: dict[str, list[Golden]] = {}
    for golden in layers.goldens.values():
        by_op.setdefault(golden.op, []).append(golden)
    return by_op, layers


@contextmanager
def model_as_goldens(args: argparse.Namespace) -> Iterator[tuple[GoldenSet, list[str], list[Untested]]]:
    if args.goldens:
        raise InputError("--model and --goldens both say where the cases come from: give one")
    by_op, layers = layer_goldens(args)
    with tempfile.TemporaryDirectory(prefix="opgold-") as folder:
        for op, goldens in by_op.items():
            write_op(Path(folder), op, goldens, oracle="")
        yield GoldenSet(Path(folder)), layers.notes, layers.untested
