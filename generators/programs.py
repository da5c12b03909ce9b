"""Draws a case from a plan of spec/programs/, and says which of a plan's combinations are stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import product
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from opgold.spec.case import Call, Case
from opgold.spec.fill import Fill
from opgold.spec.functions import CONSTANTS
from opgold.spec.program import Program
from opgold.spec.program_ops import Plan, load_program_op
from opgold.spec.tensor import Quant, Tensor

from .graph_drawing import Names
from .program_operands import ProgramOperands
from .tracing import Tracer, flat

Traits: TypeAlias = dict[str, str]
Combination: TypeAlias = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class DrawnProgram:
    case: Case
    """Its shapes are those of the samples, until it has been run."""
    fills: list[tuple[Quant | None, Fill] | None]
    """For its inputs and then its later feeds, with the quantization that a recipe stores."""
    worked: list[list[Any]] | None
    """Each call's outputs as the plan works them out, where it does."""


def draw_program(
    op: str, name: str, traits: Traits, seed: int, answer: Callable[[Case], list[Tensor]], rule: str | None = None
) -> DrawnProgram:
    """With a `rule`, the same program but for what breaks it. Raises Rejected on a draw that is unfit to ask."""
    definition = load_program_op(op)
    plan = definition.programs[name]
    levels = plan.chosen(traits)
    operands = ProgramOperands(Random(seed), traits["T"], real_size=levels.get("size") == "wide", compact=False)
    names = Names(CONSTANTS | levels, {})
    tracer = Tracer(operands, names, definition.routines | plan.routines, answer)
    lets = definition.let | plan.let | (plan.breaks[rule] if rule else {})
    names.pending = {key: partial(tracer.value, expr) for key, expr in lets.items()}
    names["calls"] = tracer.value(plan.calls) if plan.calls else 1
    first, *later = (
        {key: tracer.value(expr, call=call) for key, expr in plan.feeds.items()} for call in range(names["calls"])
    )
    main = tracer.main(first, plan.main)
    program = Program(tuple(traced.graph() for traced in tracer.graphs))
    places = program.graphs[0].tensors

    def named(values: Any) -> tuple[Tensor, ...]:
        return tuple(replace(value.tensor, name=place.name) for value, place in zip(values, places))

    outputs = tuple(places[at] for at in program.graphs[0].outputs)
    calls = tuple(Call(named(flat([*feeds.values()])), outputs) for feeds in later)
    given = (*main.given(), *flat([[*feeds.values()] for feeds in later]))
    each_call = {key: [feeds[key] for feeds in (first, *later)] for key in first}
    return DrawnProgram(
        Case(op, {}, named(main.given()), outputs, wiring=program, later_calls=calls),
        [operands.fills.get(value.tensor.name) for value in given],
        [tracer.value(plan.answer, call=at, **each_call) for at in range(names["calls"])] if plan.answer else None,
    )


def wanted_combinations(plan: Plan) -> list[Combination]:
    """Each level of each factor, and each `cross` as far as `only` admits it."""
    groups = [*plan.cross, *([factor] for factor in plan.levels)]
    every = (tuple(zip(group, own)) for group in groups for own in product(*(plan.levels[each] for each in group)))
    return [combination for combination in every if plan.is_stored(dict(combination))]


def meets(traits: Mapping[str, str], combination: Combination) -> bool:
    return all(traits.get(factor) == level for factor, level in combination)


def completed(plan: Plan, start: Traits, random: Random) -> Traits:
    return {factor: start.get(factor) or random.choice([*own]) for factor, own in plan.levels.items()}
