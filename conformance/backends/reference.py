"""The reference as a backend."""

from collections.abc import Mapping

from opgold.spec.case import GRAPH, Case
from opgold.spec.tensor import Array

from ..semantics.answering import answer
from ..semantics.evaluation import evaluate
from .registry import Run


def run(case: Case) -> list[Array]:
    if case.op == GRAPH and case.model:
        return evaluate(case.model, case.feeds)
    return [tensor.view() for tensor in answer(case)]


def start(argument: str, options: Mapping[str, str]) -> Run:
    return run
