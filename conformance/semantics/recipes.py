"""Makes a whole golden of a recipe: first its question, and only where needed its answer."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from opgold.goldens.format import Golden, Tolerance
from opgold.reference.fixed_point import rounding
from opgold.spec.case import Case
from opgold.spec.errors import InputError
from opgold.spec.fill import filled
from opgold.spec.tensor import Array, Tensor, pack_strings

from .micro import with_micro_answers

# The specs and the builder are imported where they are used: a run without recipes must not pay for them.


def prepare(golden: Golden) -> None:
    """Loads what any recipe of that op would."""
    if golden.recipe:
        from . import expectation  # noqa: F401

        posed(golden)


def answer_hash(outputs: Sequence[Array]) -> str:
    digest = hashlib.sha256()
    for array in outputs:
        if array.dtype == object:
            digest.update(pack_strings(item for item in array.flat if isinstance(item, bytes)))
        else:
            digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()[:32]


def with_inputs(golden: Golden) -> Golden:
    if not golden.recipe:
        return golden
    fills = iter(golden.recipe.fills)
    made: list[Tensor | None] = []
    try:
        for tensor, fill in zip(golden.inputs, fills):
            made.append(filled(tensor, fill, made) if tensor and fill and tensor.data is None else tensor)
        later = [
            replace(call, feeds=tuple(filled(t, fill, made) if fill else t for t, fill in zip(call.feeds, fills)))
            for call in golden.later_calls
        ]
    except ValueError as error:
        raise InputError(f"{golden.id} is a damaged golden: {error}") from None
    return replace(golden, inputs=tuple(made), later_calls=tuple(later))


def posed(golden: Golden) -> Golden:
    """With all that a backend is given."""
    if not golden.recipe or golden.model:
        return golden
    whole = with_inputs(golden)
    return replace(whole, model=_model_maker()(whole.case(), golden.recipe.version))


@cache
def _model_maker() -> Callable[[Case, int], bytes]:
    from opgold.spec.nodes import program_of

    from ..tflite.builder import build_model

    return lambda case, version: build_model(program_of(case, version))


def in_full(golden: Golden, *, single_rounding: bool = True, drifting: Sequence[str] | None = None) -> Golden:
    """With its answers and tolerances too. An answer that is not the witnessed one is an error of the goldens.

    With `drifting`, a program's drift is followed under those profiles only, and its bounds may be too tight.
    """
    golden = posed(golden)
    if not golden.recipe or golden.outputs[0].data is not None:
        return golden
    from .expectation import answers, expectations, tighter_expectations

    case = golden.case()
    expected = expectations(case) if drifting is None else tighter_expectations(case, drifting)
    singles: Sequence[tuple[Tensor, ...]] = [call.outputs for call in expected]
    _require_witnessed(golden, singles)
    if single_rounding and any(tensor.quant for tensor in golden.outputs):
        with rounding("single"):
            singles = answers(case)
    first, *later = (
        {**call._asdict(), "single_rounding_outputs": single if single != call.outputs else ()}
        for call, single in zip(expected, singles)
    )
    later_calls = tuple(replace(call, **fields) for call, fields in zip(golden.later_calls, later))
    return replace(golden, later_calls=later_calls, **first)


def _require_witnessed(golden: Golden, answers: Sequence[Sequence[Tensor]]) -> None:
    assert golden.recipe
    if tuple(answer_hash([tensor.view() for tensor in outputs]) for outputs in answers) != golden.recipe.answers:
        raise InputError(
            f"{golden.id}: the reference's answer to this recipe does not have the stored hash. Either the goldens are"
            " damaged, or this installation computes another answer than TFLite witnessed. The backend is not to blame"
        )


def _with_leeway(golden: Golden) -> Golden:
    """With its answers, and its leeway in place of its tolerances."""
    from .expectation import answers

    assert golden.recipe
    bounds = tuple(Tolerance(standard=bound) for bound in golden.recipe.leeway)
    golden = posed(golden)
    _require_witnessed(golden, answered := answers(golden.case()))
    later = (replace(call, outputs=own, tolerances=bounds) for call, own in zip(golden.later_calls, answered[1:]))
    return replace(golden, outputs=answered[0], tolerances=bounds, later_calls=tuple(later))


def as_rounded(golden: Golden, rounding: str, drifting: Sequence[str] | None = None) -> Golden:
    """In full, with the answers that a run under that rounding needs."""
    golden = in_full(golden, single_rounding=rounding == "single", drifting=drifting)
    return with_micro_answers(golden) if rounding == "micro" else golden


class Stages:
    """A recipe with ever wider bounds, each made when it is first needed. The last is the golden in full.

    Its true bounds cost up to ten times its answer, and most backends are well inside the tighter ones.
    """

    def __init__(self, golden: Golden, profile: str, rounding: str) -> None:
        self._golden, self._profile, self._rounding = golden, profile, rounding
        self._made: list[Golden] = []

    def __iter__(self) -> Iterator[tuple[Golden, bool]]:
        """Each with whether it is the last."""
        golden, makers = self._golden, list[Callable[[], Golden]]()
        if golden.recipe and golden.outputs[0].data is None:
            if golden.recipe.leeway and (self._profile, self._rounding) == ("standard", "double"):
                makers.append(partial(_with_leeway, golden))
            elif golden.wiring:
                makers.append(partial(as_rounded, golden, self._rounding, ()))
            if golden.wiring:
                makers.append(partial(as_rounded, golden, self._rounding, (self._profile,)))
        makers.append(partial(as_rounded, golden, self._rounding))
        for at, make in enumerate(makers):
            if at == len(self._made):
                self._made.append(make())
            yield self._made[at], at == len(makers) - 1
