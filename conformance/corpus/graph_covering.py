"""Which programs spec/graphs/drawn asks for, and recipes for those that are not stored."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from opgold.generators.graph_chains import Link, draw_chain, links_of, wanted_links
from opgold.generators.graph_patterns import (
    Combination,
    Drawn,
    combinations,
    completed,
    draw_pattern,
    in_detail,
    wanted,
)
from opgold.goldens.format import Golden
from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import Chains, load_chains, load_patterns
from opgold.spec.origin import Origin

from .graph_recipes import REFERENCE, graph_recipe

_TRIES = 400
"""Most draws that fail do so early, on a rank that does not suit."""
_GREEDY_TRIES = 24
_COMPLETIONS = 12
_SHOWN_GAPS = 3


def _met(name: str, golden: Golden) -> list[Combination]:
    if not golden.recipe or golden.origin != str(Origin("graph", name)):
        return []
    return combinations(name, in_detail(name, golden.recipe.traits))


def _linked(chains: Chains, golden: Golden) -> list[Link]:
    """Not every backend is given cases of several calls, or those that are not ordinary."""
    if not (golden.recipe and golden.recipe.ordinary and golden.wiring) or golden.later_calls:
        return []
    return list(links_of(chains, golden.wiring.graphs[0], golden.recipe.traits))


def _missing_combinations(name: str, stored: Sequence[Golden]) -> dict[Combination, None]:
    met = {combination for golden in stored for combination in _met(name, golden)}
    return dict.fromkeys(combination for combination in wanted(name) if combination not in met)


def _missing_links(chains: Chains, stored: Sequence[Golden]) -> dict[Link, None]:
    met = {link for golden in stored for link in _linked(chains, golden)}
    return dict.fromkeys(link for link in wanted_links(chains) if link not in met)


def _first_askable(draw: Callable[[int], Drawn], name: str, meets: Callable[[Golden], bool]) -> Golden:
    """Raises Rejected with the commonest reason."""
    reasons = Counter[str]()
    for attempt in range(_TRIES):
        try:
            if meets(golden := graph_recipe(draw(attempt), Origin("graph", name))):
                return golden
            reasons["what is drawn does not meet it"] += 1
        except Rejected as rejection:
            reasons[str(rejection)] += 1
    raise Rejected("; ".join(reason for reason, _ in reasons.most_common(2)))


def _for_pattern(name: str, stored: Sequence[Golden], random: Random, troubles: list[str]) -> Iterator[Golden]:
    missing = _missing_combinations(name, stored)

    def draw(combination: Combination, attempt: int) -> Drawn:
        # The best completion may be the very one that cannot be drawn.
        rows = [
            completed(name, dict(combination), random) for _ in range(_COMPLETIONS * (attempt < _GREEDY_TRIES) or 1)
        ]
        best = max(rows, key=lambda row: sum(own in missing for own in combinations(name, row)))
        return draw_pattern(name, best, random, REFERENCE)

    while missing:
        combination = next(iter(missing))
        try:
            golden = _first_askable(partial(draw, combination), name, lambda golden: True)
        except Rejected as rejection:
            troubles.append(f"the graph {name} cannot be drawn with {_spelt(combination)}: {rejection}")
        else:
            for met in _met(name, golden):
                missing.pop(met, None)
            yield golden
        missing.pop(combination, None)


def _for_chains(name: str, stored: Sequence[Golden], random: Random, troubles: list[str]) -> Iterator[Golden]:
    chains = load_chains()[name]
    links = list(_missing_links(chains, stored))
    missing = dict.fromkeys(random.sample(links, len(links)))

    def draw(link: Link, attempt: int) -> Drawn:
        return draw_chain(chains, link, missing, chains.length if attempt < _GREEDY_TRIES else 2, random, REFERENCE)

    def meets(link: Link, golden: Golden) -> bool:
        return link in _linked(chains, golden)

    while missing:
        link = next(iter(missing))
        try:
            golden = _first_askable(partial(draw, link), name, partial(meets, link))
        except Rejected as rejection:
            troubles.append(f"no chain can be drawn with {_spelt_link(link)}: {rejection}")
        else:
            for met in _linked(chains, golden):
                missing.pop(met, None)
            yield golden
        missing.pop(link, None)


def further_graphs(stored: Sequence[Golden], seed: int, troubles: list[str]) -> Iterator[Golden]:
    """`troubles` gets the reason for whatever could not be drawn. Chains come last, and add what the rest leave."""
    known = {golden.id: golden for golden in stored}
    for names, further in ((load_patterns(), _for_pattern), (load_chains(), _for_chains)):
        for name in names:
            for golden in further(name, [*known.values()], Random(repr((seed, name, len(stored)))), troubles):
                if known.setdefault(golden.id, golden) is golden:
                    yield golden


def graph_gaps(stored: Sequence[Golden]) -> Iterator[str]:
    lacking = {name: [*map(_spelt, _missing_combinations(name, stored))] for name in load_patterns()}
    lacking |= {name: [*map(_spelt_link, _missing_links(chains, stored))] for name, chains in load_chains().items()}
    for name, missing in lacking.items():
        if missing:
            yield f"the graph {name} lacks {len(missing):,} combinations, such as {'; '.join(missing[:_SHOWN_GAPS])}"


def _spelt(combination: Combination) -> str:
    return ", ".join(f"{name} {level}" for name, level in combination)


def _spelt_link(link: Link) -> str:
    return f"{link.type} {link.producer} into {link.consumer}"
