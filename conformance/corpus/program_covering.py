"""Which cases spec/programs/ asks for, and goldens for those that are not stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from opgold.generators.programs import Combination, Traits, completed, draw_program, meets, wanted_combinations
from opgold.goldens.format import Golden, Invalid
from opgold.spec.errors import SpecError
from opgold.spec.expression import Rejected
from opgold.spec.origin import Origin
from opgold.spec.program_ops import load_program_op

from .graph_recipes import sound_answer
from .program_cases import invalid_golden, program_recipe

_TRIES, _COMPLETIONS = 30, 40


def _missing(op: str, name: str, stored: Sequence[Golden]) -> list[Combination]:
    rows = [g.recipe.traits for g in stored if g.recipe and g.origin == str(Origin("graph", name))]
    wanted = wanted_combinations(load_program_op(op).programs[name])
    return [combination for combination in wanted if not any(meets(row, combination) for row in rows)]


def _unbroken(op: str, name: str, stored: Sequence[Golden]) -> list[str]:
    controls = {golden.id for golden in stored if golden.origin == str(Origin("graph", name))}
    broken = {golden.invalid.rule for golden in stored if golden.invalid and golden.invalid.control in controls}
    return [rule for rule in load_program_op(op).programs[name].breaks if rule not in broken]


def _first_askable(op: str, name: str, traits: Traits, random: Random) -> tuple[Golden, int]:
    """With its seed. Raises Rejected with the commonest reason."""
    reasons = Counter[str]()
    for _ in range(_TRIES):
        try:
            return program_recipe(op, name, traits, seed := random.getrandbits(32)), seed
        except Rejected as rejection:
            reasons[str(rejection)] += 1
    raise Rejected(reasons.most_common(1)[0][0])


def _further(op: str, name: str, stored: Sequence[Golden], random: Random) -> Iterator[Golden]:
    plan, missing = load_program_op(op).programs[name], _missing(op, name, stored)
    if rules := _unbroken(op, name, stored):
        # The first level of each factor is the plainest.
        traits = {factor: next(iter(own)) for factor, own in plan.levels.items()}
        control, seed = _first_askable(op, name, traits, random)
        yield control
        for rule in rules:
            case = draw_program(op, name, traits, seed, sound_answer, rule).case
            yield invalid_golden(case, Invalid(rule=rule, control=control.id))
        missing = [combination for combination in missing if not meets(traits, combination)]
    while missing:
        rows = [completed(plan, dict(missing[0]), random) for _ in range(_COMPLETIONS)]
        traits = max(rows, key=lambda row: sum(meets(row, combination) for combination in missing))
        yield _first_askable(op, name, traits, random)[0]
        missing = [combination for combination in missing if not meets(traits, combination)]


def further_programs(op: str, stored: Sequence[Golden], seed: int, troubles: list[str]) -> Iterator[Golden]:
    """`troubles` gets the reason for whatever could not be drawn."""
    for name in load_program_op(op).programs:
        try:
            yield from _further(op, name, stored, Random(repr((seed, op, name, len(stored)))))
        except Rejected as rejection:
            troubles.append(f"the program {name} cannot be drawn: {rejection}")


def program_gaps(op: str, stored: Sequence[Golden]) -> Iterator[str]:
    """What is not stored, and worked answers that the reference contradicts."""
    definition = load_program_op(op)
    for name, plan in definition.programs.items():
        for combination in _missing(op, name, stored):
            yield f"the program {name} lacks {', '.join(map(' '.join, combination))}"
        yield from (f"no case of the program {name} breaks the rule {rule}" for rule in _unbroken(op, name, stored))
        for factor, level in ((f, level) for f, own in plan.levels.items() for level in own) if plan.answer else ():
            try:
                _first_askable(op, name, completed(plan, {factor: level}, random := Random(level)), random)
            except (SpecError, Rejected) as trouble:
                yield str(trouble)
    unasked = definition.rules.keys() - {rule for plan in definition.programs.values() for rule in plan.breaks}
    yield from (f"no program breaks the rule {rule}" for rule in sorted(unasked))
