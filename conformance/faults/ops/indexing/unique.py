"""Faults of UNIQUE."""

from itertools import groupby
from typing import Any

from opgold.reference.indexing.unique import unique
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _in_order(x: Tensor, distinct: list[Any], outs: list[Tensor]) -> list[Tensor]:
    places = {value: place for place, value in enumerate(distinct)}
    return [x.like([len(distinct)], distinct), outs[1].like(x.shape, [places[value] for value in x.values])]


@fault("UNIQUE", mistake="The values come out sorted.", fix="Keep the order of first appearance.")
def values_sorted(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _in_order(x, sorted(set(x.values)), outs)


@fault("UNIQUE", mistake="Only neighbouring repeats are merged.", fix="Look each value up among all earlier ones.")
def neighbours_only(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    return _in_order(x, [value for value, _ in groupby(x.values)], outs)


@fault("UNIQUE", mistake="An index points into the input.", fix="Point into the distinct values.")
def index_of_first_appearance(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    firsts: dict[Any, int] = {}
    distinct, places = unique(x, outs=outs)
    return [distinct, places.with_values(firsts.setdefault(value, at) for at, value in enumerate(x.values))]


@fault("UNIQUE", mistake="Floats are told apart by their bits.", fix="0 and -0 are one value.")
def zeros_told_apart(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    unaffected(not x.is_float)
    spelled, places = unique(x.with_values(map(repr, x.values)), outs=outs)
    return [spelled.with_values(map(float, spelled.values)), places]


@fault("UNIQUE", mistake="The values keep the input's length.", fix="Shrink the output to their count.")
def output_not_shrunk(x: Tensor, *, outs: list[Tensor]) -> list[Tensor]:
    distinct, places = unique(x, outs=outs)
    return [x.with_values(distinct.values + [0] * (x.size - distinct.size)), places]
