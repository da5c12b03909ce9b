"""What a pattern of spec/graphs/drawn asks for, and a program that follows it."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from random import Random
from typing import NamedTuple

from opgold.spec.expression import Rejected, evaluate
from opgold.spec.graph_patterns import Form, Pattern, Unless, load_patterns, load_steps

from .graph_drawing import GraphDrawing, Names, Reference
from .graph_operands import Operands, Value

Traits = dict[str, str]
Combination = tuple[tuple[str, str], ...]

SIZES = ("small", "real")
RANKS = (4, 4, 4, 4, 4, 4, 3, 3, 2, 2, 5)
_GROWING_TRIES = 60


class Drawn(NamedTuple):
    drawing: GraphDrawing
    traits: Traits
    outputs: list[Value]
    unused: Sequence[Value] = ()


def start(dtype: str, size: str, compact: bool, random: Random, reference: Reference) -> GraphDrawing:
    return GraphDrawing(Operands(random, dtype, size == "real", compact), reference)


def first_input(drawing: GraphDrawing) -> Value:
    return drawing.operands.fed(drawing.operands.shape(drawing.random.choice(RANKS)))


def needs_libm(forms: Iterable[Form]) -> bool:
    return any(form.op in load_steps().libm for form in forms)


def is_ruled_out(unless: Iterable[Unless], traits: Traits) -> bool:
    """A condition holds only where the traits have every name that it reads."""
    return any(
        all(node.id in traits for node in ast.walk(entry.when.tree) if isinstance(node, ast.Name))
        and evaluate(entry.when, traits, {})
        for entry in unless
    )


def _of_form(node: str, form: Form) -> Traits:
    return {node: str(form), f"{node}_kind": form.kind, f"{node}_op": form.op}


@cache
def _choices(name: str, dtype: str) -> dict[str, list[Traits]]:
    """For each node and factor, the traits that each of its levels gives."""
    pattern = load_patterns()[name]
    factors: Mapping[str, Iterable[str | int]] = {"size": SIZES, **pattern.factors}
    choices = {factor: [{factor: str(level)} for level in levels] for factor, levels in factors.items()}
    for node, slot in pattern.nodes.items():
        if slot.step:
            choices[node] = [_of_form(node, form) for form in load_steps().forms(slot.step, dtype)]
    return choices


def in_detail(name: str, traits: Traits) -> Traits:
    """With the kind and the op of each node."""
    found = dict(traits)
    for key, levels in _choices(name, traits["type"]).items():
        found |= next((level for level in levels if level[key] == traits.get(key)), {})
    return found


def combinations(name: str, traits: Traits) -> list[Combination]:
    """Those that a program with these traits, in detail, meets."""
    return [tuple((key, traits.get(key, "")) for key in ("type", *keys)) for keys in _crossed(load_patterns()[name])]


def _crossed(pattern: Pattern) -> list[list[str]]:
    return [*pattern.cross, ["size"]]


def wanted(name: str) -> Iterator[Combination]:
    pattern = load_patterns()[name]
    for keys, dtype in product(_crossed(pattern), pattern.types):
        options = [
            [level for levels in _choices(name, dtype).values() for level in levels if key in level] for key in keys
        ]
        rows = (
            tuple((key, level[key]) for key, level in zip(keys, row))
            for row in product(*options)
            if not is_ruled_out(pattern.unless, {"type": dtype} | {k: v for level in row for k, v in level.items()})
        )
        yield from ((("type", dtype), *row) for row in dict.fromkeys(rows))


def completed(name: str, fixed: Traits, random: Random) -> Traits:
    """In detail. Each kind of step is as likely as any other."""
    traits = dict(fixed)
    for key, levels in _choices(name, fixed["type"]).items():
        fitting = [level for level in levels if all(fixed.get(own, value) == value for own, value in level.items())]
        kind = random.choice([*dict.fromkeys(level.get(f"{key}_kind") for level in fitting)])
        traits |= random.choice([level for level in fitting if level.get(f"{key}_kind") == kind])
    return traits


def draw_pattern(name: str, traits: Traits, random: Random, reference: Reference) -> Drawn:
    """Raises Rejected where the shapes that it draws do not suit the nodes."""
    pattern, steps = load_patterns()[name], load_steps()
    if is_ruled_out(pattern.unless, traits):
        raise Rejected("it runs into an `unless`")
    forms = {node: steps.forms(traits[node])[0] for node, slot in pattern.nodes.items() if slot.step}
    compact = needs_libm(forms.values()) or bool(pattern.grows and random.random() < 0.3)
    drawing = start(traits["type"], traits["size"], compact, random, reference)
    levels = {key: level for key, own in pattern.factors.items() for level in own if str(level) == traits[key]}
    names = Names(traits | levels, {})
    for node in pattern.nodes:
        names.pop(node, None)
    names.pending = {"x": partial(first_input, drawing), **drawing.lazily(pattern.let, names)}
    for node, slot in pattern.nodes.items():
        settings = drawing.lazily(slot.set, names)
        if slot.like:
            model = drawing.maker(names[slot.like])
            forms[node] = model.form
            settings = {key: partial(model.names.get, key) for key in model.names if key not in slot.anew} | settings
        names[node] = drawing.attach(node, forms[node], drawing.value(slot.reads, names), settings)
    if pattern.grows:
        grow(drawing, names["x"], drawing.value(pattern.grows, names))
    kept = {key: traits[key] for key in ("type", "size", *pattern.factors)}
    return Drawn(
        drawing, kept, *(drawing.value(own, names) if own else [] for own in (pattern.outputs, pattern.unused))
    )


def grow(drawing: GraphDrawing, x: Value, nodes: int) -> None:
    """To that many nodes. Each reads the newest tensor or any other."""
    random, operands = drawing.random, drawing.operands
    forms = [f for f in load_steps().forms("consumers twice", x.type) if operands.compact or not needs_libm([f])]
    kinds = [*dict.fromkeys(form.kind for form in forms)]
    for _ in range(_GROWING_TRIES):
        if len(drawing.attached) >= nodes:
            return
        operands.reusable = live = [x, *(r for node in drawing.attached for r in node.results if r.type == x.type)]
        kind = random.choice(kinds)
        form = random.choice([form for form in forms if form.kind == kind])
        with suppress(Rejected):
            drawing.attach(
                f"n{len(drawing.attached)}", form, live[-1] if random.random() < 0.6 else random.choice(live)
            )
    raise Rejected("no further node suits its tensors")
