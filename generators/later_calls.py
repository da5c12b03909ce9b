"""The later calls of a suite's layer: the same program and quantization, with other feeds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from opgold.spec.case import Call, Case
from opgold.spec.errors import SpecError
from opgold.spec.expression import Rejected
from opgold.spec.fill import Fill, filled
from opgold.spec.scope import by_name
from opgold.spec.tensor import Tensor

from .layer_drawing import MAX_ELEMENTS, LayerDrawing


class Feed(NamedTuple):
    tensor: Tensor
    fill: Fill | None


def later_feeds(drawing: LayerDrawing, first: Case) -> list[list[Feed]]:
    """As the suite's `later_calls` asks for them: docs/suites.md."""
    asked = drawing["later_calls"] if "later_calls" in drawing.suite.draw else []
    fed = [tensor for tensor in first.inputs if tensor and not tensor.constant]
    again = [Feed(tensor, _fill_of(drawing, tensor)) for tensor in fed]
    calls = []
    for number, changes in enumerate(asked, 1):
        own = _by_tensor(drawing, first, changes or {})
        calls.append(again if changes is None else [_other(feed, own.get(feed.tensor.name), number) for feed in again])
    return calls


def with_later_calls(first: Case, calls: list[list[Feed]]) -> Case:
    """The outputs' shapes are left for the reference to give."""
    return replace(first, later_calls=tuple(Call(tuple(feed.tensor for feed in c), first.outputs) for c in calls))


def _fill_of(drawing: LayerDrawing, tensor: Tensor) -> Fill | None:
    """Of its values alone: scales that were drawn from the first seed must not follow another."""
    filling = drawing.fillings.get(tensor.name)
    return replace(filling.fill, per_channel=False, scale_of=None) if filling else None


def _by_tensor(drawing: LayerDrawing, first: Case, changes: Mapping[str, Any]) -> dict[str, Any]:
    spec, own = drawing.spec, {}
    operands = by_name(spec.inputs, first.inputs)
    for name, change in changes.items():
        if name not in operands:
            raise SpecError(f"{spec.op}: the suite {drawing.suite.name} changes {name}, which is no operand")
        for tensor, each in zip(operands[name], change if spec.inputs[name].count else [change], strict=True):
            if tensor and tensor.constant and each is not None:
                raise SpecError(f"{spec.op}: the suite {drawing.suite.name} changes {name}, which is constant")
            if tensor:
                own[tensor.name] = each
    return own


def _other(first: Feed, change: Any, number: int) -> Feed:
    """`change` is a shape for a tensor that has a fill, and values for any other."""
    if not first.fill:
        return first if change is None else Feed(first.tensor.holding(change), None)
    tensor = first.tensor if change is None else replace(first.tensor, shape=tuple(map(int, change)))
    if min(tensor.shape, default=1) < 1 or tensor.size > MAX_ELEMENTS:
        raise Rejected
    fill = replace(first.fill, seed=first.fill.seed + (number << 32))
    return Feed(filled(tensor, fill, ()), fill)
