"""A candidate as a recipe, and a stored recipe answered anew."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden, LaterCall, Recipe
from opgold.spec.case import TFLITE
from opgold.spec.fill import Fill
from opgold.spec.ordinary import unusual
from opgold.spec.origin import Origin
from opgold.spec.schema import Spec
from opgold.spec.tensor import Tensor

from ..semantics.recipes import answer_hash, with_inputs
from .candidate import Candidate


def as_recipe(
    candidate: Candidate,
    inputs: Sequence[Tensor | None],
    fills: Sequence[Fill | None],
    traits: Mapping[str, str],
    *,
    stores_answer: bool,
) -> Golden:
    """`inputs` are as the line holds them, and `fills` go on to the feeds of later calls.

    An answer is stored where libm has a part in it.
    """
    case, calls = candidate.case, [candidate, *candidate.later]
    recipe = Recipe(
        fills=tuple(fills),
        answers=() if stores_answer else tuple(answer_hash([t.view() for t in call.answer]) for call in calls),
        version=candidate.scope.version(),
        size=sum(len(tensor.data or b"") for call in calls for tensor in call.tensors),
        ordinary=unusual(case) is None,
        traits=dict(traits),
    )
    unanswered = tuple(LaterCall(call.feeds, call.outputs) for call in case.later_calls)
    whole = (
        candidate.golden()
        if stores_answer
        else replace(candidate.unbounded, outputs=case.outputs, later_calls=unanswered)
    )
    later_fills = iter(fills[len(inputs) :])
    later_calls = tuple(
        replace(call, feeds=tuple(feed.described() if next(later_fills) else feed for feed in call.feeds))
        for call in whole.later_calls
    )
    whole = replace(whole, later_calls=later_calls)
    # Those that would give it further options have cases of their own.
    described = (name for name, own in candidate.spec.dialects.items() if not own.attrs and candidate.holds_in(name))
    return replace(
        whole, dialects=(TFLITE, *described), dialect_attrs={}, inputs=tuple(inputs), recipe=recipe, model=None
    )


def recomputed(spec: Spec, stored: Golden) -> Golden:
    """Raises NotAskable where the spec no longer asks it."""
    assert stored.recipe is not None
    candidate = Candidate(spec, with_inputs(stored).case(), Origin.parse(stored.origin))
    recipe = stored.recipe
    golden = as_recipe(candidate, stored.inputs, recipe.fills, recipe.traits, stores_answer=not recipe.answers)
    return replace(golden, catches=stored.catches)
