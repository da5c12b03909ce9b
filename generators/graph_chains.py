"""Chains of nodes, drawn so that each producer comes to feed each consumer."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import TYPES, Chains, Form, load_steps
from opgold.spec.program import Graph

from .graph_drawing import Reference
from .graph_patterns import SIZES, Drawn, Traits, first_input, is_ruled_out, needs_libm, start

_EXTENSIONS = 12


class Link(NamedTuple):
    type: str
    producer: str
    consumer: str


def _level(chains: Chains, form: Form) -> str:
    return form.kind if chains.by == "kind" else form.op


def wanted_links(chains: Chains) -> Iterator[Link]:
    for dtype in TYPES:
        producers, consumers = (
            dict.fromkeys(_level(chains, form) for form in load_steps().forms(selectors, dtype))
            for selectors in (chains.producers, chains.consumers)
        )
        links = (Link(dtype, producer, consumer) for producer in producers for consumer in consumers)
        yield from (link for link in links if not is_ruled_out(chains.unless, link._asdict()))


@cache
def _by_name(selectors: str) -> dict[str, Form]:
    return {str(form): form for form in load_steps().forms(selectors)}


def links_of(chains: Chains, graph: Graph, traits: Traits) -> Iterator[Link]:
    """Only through a tensor that has one reader and is no output: no other can be fused away."""
    readers = Counter([*graph.outputs, *(at for node in graph.nodes for at in node.inputs)])
    forms = _by_name(f"{chains.producers} {chains.consumers}")
    made_by: dict[int, Form] = {}
    for node in graph.nodes:
        name = graph.tensors[node.outputs[0]].name
        if form := forms.get(traits.get(name.removesuffix("_0"), "")):
            for at in node.inputs:
                if at in made_by and readers[at] == 1:
                    yield Link(traits["type"], _level(chains, made_by[at]), _level(chains, form))
            made_by |= dict.fromkeys(node.outputs, form)


def draw_chain(
    chains: Chains, link: Link, missing: Collection[Link], length: int, random: Random, reference: Reference
) -> Drawn:
    """It starts with `link`, and goes on through others that are missing, up to that length."""
    producers, consumers = (load_steps().forms(own, link.type) for own in (chains.producers, chains.consumers))
    forms = [
        random.choice([form for form in own if _level(chains, form) == level])
        for own, level in ((producers, link.producer), (consumers, link.consumer))
    ]
    size, compact = random.choice(SIZES), needs_libm(forms) or random.random() < 0.2
    drawing = start(link.type, size, compact, random, reference)
    end = drawing.attach("n1", forms[1], drawing.attach("n0", forms[0], first_input(drawing)))
    met = {link}
    for _ in range(_EXTENSIONS):
        onward = {form: Link(link.type, _level(chains, forms[-1]), _level(chains, form)) for form in consumers}
        options = [
            f for f, own in onward.items() if own in missing and own not in met and (compact or not needs_libm([f]))
        ]
        if len(forms) >= length or not options:
            break
        with suppress(Rejected):
            end = drawing.attach(f"n{len(forms)}", form := random.choice(options), end)
            forms.append(form)
            met.add(onward[form])
    return Drawn(drawing, {"type": link.type, "size": size}, [])
