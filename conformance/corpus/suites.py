"""Draws the recipes that an op's suites still lack."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from random import Random

from msgspec.structs import replace

from opgold.generators.covering import Covering, Traits
from opgold.generators.drawing import Choose
from opgold.generators.later_calls import later_feeds, with_later_calls
from opgold.generators.layer_drawing import LayerDrawing
from opgold.goldens.format import Golden
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.suite_schema import Suite, suites_of

from ..judging.compare import compare
from ..semantics.reference_bridge import real_outputs
from ..semantics.tolerance import judges_nothing
from .candidate import Candidate, NotAskable
from .recipes import as_recipe

_TRIES = 24
_SHOWN_GAPS = 3


class Layer(Candidate):
    """A valid candidate from a suite."""

    def __init__(self, suite: Suite, traits: Traits, choose: Choose, origin: Origin) -> None:
        self.drawing = LayerDrawing(suite, traits, choose, origin)
        first = self.drawing.case(real_outputs)
        self._later_feeds = later_feeds(self.drawing, first)
        super().__init__(suite.spec, with_later_calls(first, self._later_feeds), origin)

    def recipe(self) -> Golden:
        """Raises NotAskable for a layer that would say little, or that only a lenient backend could pass."""
        drawing, stores_answer = self.drawing, self.drawing.suite.stores_answer
        if self.tier != "core" and not drawing.suite.edge:
            raise NotAskable(f"it is an edge case {list(self.divergences or self.scope.holding(self.spec.edge))}")
        for call in (self, *self.later):
            _require_a_telling_answer(call)
        for before, call in pairwise((self, *self.later)):
            if not compare(call.judged, [tensor.view() for tensor in before.answer], "fp16"):
                raise NotAskable("one call's answer would pass for that of the next")
        fillings = [drawing.fillings.get(tensor.name) if tensor else None for tensor in self.case.inputs]
        inputs = [
            replace(tensor, quant=filling.quant, data=None) if tensor and filling else tensor
            for tensor, filling in zip(self.case.inputs, fillings)
        ]
        traits = {name: level for name, level in drawing.traits.items() if len(drawing.suite.factors[name]) > 1}
        fills = [filling.fill if filling else None for filling in fillings]
        fills += [feed.fill for feeds in self._later_feeds for feed in feeds]
        return as_recipe(
            self, inputs, fills, traits, stores_answer=bool(stores_answer and drawing.value(stores_answer))
        )


def _require_a_telling_answer(call: Candidate) -> None:
    if all(tensor.size > 3 and (tensor.view() == tensor.view().flat[0]).all() for tensor in call.answer):
        raise NotAskable("its outputs are all equal")
    tolerances = call.judged.tolerances if any(tensor.element.epsilon for tensor in call.answer) else ()
    if any(judges_nothing(call.answer, tolerances, profile) for profile in ("standard", "fp16")):
        raise NotAskable("zeros would pass for its answer")


def _covering(suite: Suite, stored: Sequence[Golden]) -> Covering:
    origin = str(Origin("suite", suite.name))
    fixed = {name: next(iter(levels)) for name, levels in suite.factors.items() if len(levels) == 1}
    return Covering(suite, (fixed | g.recipe.traits for g in stored if g.recipe and g.origin == origin))


def further_recipes(op: str, stored: Sequence[Golden], seed: int, troubles: list[str]) -> Iterator[Golden]:
    """`troubles` gets the reason for each combination that could not be drawn."""
    seen = {golden.id for golden in stored}
    for suite in suites_of(op):
        covering, random = _covering(suite, stored), Random(repr((seed, op, suite.name, len(stored))))
        while wanted := covering.hardest(random):
            reason = "every row with it runs into an `unless`"
            for attempt in range(_TRIES):
                # The best completion may be the very one that cannot be drawn.
                if not (traits := covering.completed(wanted, random, greedy=attempt < _TRIES // 3)):
                    continue
                try:
                    golden = Layer(suite, traits, random.randint, Origin("suite", suite.name)).recipe()
                except Rejected as rejection:
                    reason = str(rejection) or "a shape is empty or too large"
                    continue
                if golden.id not in seen:
                    seen.add(golden.id)
                    covering.close(traits)
                    yield golden
                    break
                reason = "it is stored already, for other levels"
            else:
                covering.close(wanted)
                troubles.append(f"the suite {suite.name} cannot draw {_spelt(wanted)}: {reason}")


def suite_gaps(op: str, stored: Sequence[Golden]) -> Iterator[str]:
    for suite in suites_of(op):
        if missing := [*_covering(suite, stored).open()]:
            shown = "; ".join(map(_spelt, islice(missing, _SHOWN_GAPS)))
            yield f"the suite {suite.name} lacks {len(missing):,} combinations, such as {shown}"


def _spelt(traits: Traits) -> str:
    return ", ".join(f"{name} {level}" for name, level in traits.items())
