"""A candidate as a recipe, and a stored recipe answered anew."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from opgold.goldens.format import Golden, Recipe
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
    """`inputs` are as the line holds them. An answer is stored where libm has a part in it."""
    case = candidate.case
    recipe = Recipe(
        fills=tuple(fills),
        answers=() if stores_answer else (answer_hash([tensor.view() for tensor in candidate.answer]),),
        version=candidate.scope.version(),
        size=sum(len(tensor.data or b"") for tensor in candidate.tensors),
        ordinary=unusual(case) is None,
        traits=dict(traits),
    )
    whole = candidate.golden() if stores_answer else replace(candidate.unbounded, outputs=case.outputs)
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
