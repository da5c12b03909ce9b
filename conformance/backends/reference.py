"""The reference as a backend."""

from collections.abc import Mapping

from opgold.spec.backend import Loaded
from opgold.spec.case import GRAPH, Case
from opgold.spec.nodes import program_of
from opgold.spec.tensor import Array

from ..semantics.evaluator import Evaluator
from ..tflite.reader import ModelFile
from .registry import Loader, Run


def load(case: Case) -> Loaded:
    # A graph in format 1 has its wiring in its model alone.
    in_model = case.op == GRAPH and not case.wiring
    evaluator = Evaluator(ModelFile(case.model).whole() if in_model else program_of(case), case.dialect)
    return lambda feeds: [tensor.view() for tensor in evaluator.run(0, evaluator.fed(feeds))]


def run(case: Case) -> list[Array]:
    return list(load(case)([tensor.view() for tensor in case.calls[0].feeds]))


def start(argument: str, options: Mapping[str, str]) -> Run:
    return Loader(load)
