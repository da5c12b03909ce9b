"""Faults of SELECT and SELECT_V2."""

from opgold.reference.indexing.select import select, select_v2
from opgold.reference.tensor import Tensor
from opgold.reference.walk import broadcast_shape, elementwise

from ...fault import fault, unaffected


@fault("SELECT", "SELECT_V2", mistake="The result is c·x + (1 - c)·y.", fix="Copy the chosen element.")
def blended(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    unaffected(not x.is_float or not condition.shape == x.shape == y.shape)
    return elementwise(lambda holds, first, second: holds * first + (1 - holds) * second, x, condition, x, y)


@fault("SELECT", "SELECT_V2", mistake="A true byte is used as a bit mask.", fix="Widen it to all ones first.")
def true_masks_one_bit(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    unaffected("int" not in x.type or not condition.shape == x.shape == y.shape)
    return elementwise(lambda holds, first, second: first & holds | second & ~int(holds), x, condition, x, y)


@fault("SELECT", mistake="A vector condition lines up with the last axis.", fix="In SELECT it picks along the first.")
def condition_picks_columns(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    unaffected(condition.rank != 1 or x.rank < 2 or x.shape[-1] != condition.size)
    return select_v2(condition, x, y)


@fault("SELECT", mistake="The first element of a vector condition decides every row.", fix="Read one for each row.")
def first_condition_for_all_rows(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    unaffected(condition.rank >= x.rank or condition.size == 0)
    return x if condition.item else y


@fault("SELECT_V2", mistake="A vector condition picks rows, as in SELECT.", fix="Line it up with the last axis.")
def condition_picks_rows(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    unaffected(condition.rank != 1 or x.shape[:1] != condition.shape or x.rank < y.rank)
    return select(condition, x, y)


@fault("SELECT_V2", mistake="The output's shape comes from x and y alone.", fix="Broadcast the condition too.")
def shape_without_the_condition(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    short = x.like(broadcast_shape(x.shape, y.shape), [])
    return short.with_values((select_v2(condition, x, y).values + [0] * short.size)[: short.size])
